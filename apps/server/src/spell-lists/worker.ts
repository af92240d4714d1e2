import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { LIMITS, type Refused, refuse } from "@dweomer/events";
import { namesInList } from "./names";
import { previewList } from "./preview";

const MOST_WAITING = 4;
const MEMORY_MB = 512;

const BUSY = refuse("too-fast", "The server is reading other spell lists. Try again in a minute.");
const TOO_HARD = refuse(
  "too-large",
  `A spell list must be read within ${LIMITS.spellListSeconds} seconds and ${MEMORY_MB} MB of memory. Split it, or save it as CSV.`,
);

/** The worker loads this same file: the server's bundle, or else the source, which needs a loader. */
const SELF = JSON.stringify(import.meta.url);
const LOADER = import.meta.url.endsWith(".ts")
  ? `import("tsx/esm/api").then(({ tsImport }) => tsImport(${SELF}, ${SELF}))`
  : `import(${SELF})`;

const JOBS = { previewList, namesInList };
type Job = keyof typeof JOBS;
type Input<Name extends Job> = Parameters<(typeof JOBS)[Name]>;
type Output<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>> | Refused;

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

async function read<Name extends Job>(job: Name, input: Input<Name>, deadlineMs: number): Promise<Output<Name>> {
  const worker = new Worker(LOADER, {
    eval: true,
    execArgv: [],
    workerData: { spellList: { job, input } },
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
  });
  try {
    return (await once(worker, "message", { signal: AbortSignal.timeout(deadlineMs) }))[0];
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ABORT_ERR" || code === "ERR_WORKER_OUT_OF_MEMORY") return TOO_HARD;
    throw error;
  } finally {
    await worker.terminate();
  }
}

/** A large list takes seconds to read, so it is read off the thread that serves the tables, one at a time. */
export async function readInWorker<Name extends Job>(
  job: Name,
  input: Input<Name>,
  deadlineMs: number = LIMITS.spellListSeconds * 1_000,
): Promise<Output<Name>> {
  if (waiting >= MOST_WAITING) return BUSY;
  waiting += 1;
  const answer = queue.then(() => read(job, input, deadlineMs));
  queue = Promise.allSettled([answer]).then(() => waiting--);
  return answer;
}

if (workerData?.spellList) {
  const { job, input }: { job: Job; input: Input<"previewList"> } = workerData.spellList;
  const [bytes, ...others] = input;
  parentPort?.postMessage(await (JOBS[job] as typeof previewList)(Buffer.from(bytes), ...others));
  // This ends only the worker, before the rest of the bundle can start a second server.
  process.exit();
}
