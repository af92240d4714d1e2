import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { LIMITS, type Refused, refuse, type SpellList } from "@dweomer/events";
import { type ReadList, readSpellList } from "./read";

const MOST_WAITING = 4;
const MEMORY_MB = 512;

const BUSY = refuse("too-fast", "The server is reading other spell lists. Try again in a minute.");
const TOO_HARD = refuse(
  "too-large",
  `A spell list must be read within ${LIMITS.spellListSeconds} seconds and ${MEMORY_MB} MB of memory. Split it, or save it as CSV.`,
);

/** The worker loads this same file: the server's one bundle, or else the source, which needs a loader. */
const SELF = JSON.stringify(import.meta.url);
const LOADER = import.meta.url.endsWith(".ts")
  ? `import("tsx/esm/api").then(({ tsImport }) => tsImport(${SELF}, ${SELF}))`
  : `import(${SELF})`;

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

async function read(bytes: Buffer, list: SpellList, deadlineMs: number): Promise<ReadList | Refused> {
  const worker = new Worker(LOADER, {
    eval: true,
    execArgv: [],
    workerData: { spellList: { bytes, list } },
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
export async function readInWorker(
  bytes: Buffer,
  list: SpellList,
  deadlineMs: number = LIMITS.spellListSeconds * 1_000,
): Promise<ReadList | Refused> {
  if (waiting >= MOST_WAITING) return BUSY;
  waiting += 1;
  const answer = queue.then(() => read(bytes, list, deadlineMs));
  queue = Promise.allSettled([answer]).then(() => waiting--);
  return answer;
}

if (workerData?.spellList) {
  const { bytes, list } = workerData.spellList;
  parentPort?.postMessage(await readSpellList(Buffer.from(bytes), list));
  // This ends only the worker, before the rest of the bundle can start a second server.
  process.exit();
}
