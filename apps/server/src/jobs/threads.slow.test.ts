import { LIMITS } from "@dweomer/events";
import { expect, onTestFinished, test } from "vitest";
import { importCrowd, playCrowd } from "../../../../bench/src/crowd";
import { UnreadableEntry } from "../log/stored-entry";
import { StoreUnavailable } from "../stores/store";
import { scratchFolder } from "../testing/folder";
import { launch } from "../testing/process";
import { PROGRAM } from "../testing/program";
import { THE_DM, testGame } from "../testing/table";
import { createThreads } from "./threads";

test("a fault keeps its kind on its way back from a worker, and an ended worker is replaced", async () => {
  const { ports, table } = await testGame();
  const threads = createThreads(ports);
  onTestFinished(threads.close);
  const head = await table.read((each) => each);
  const read = () => threads.run("entries", head, [THE_DM, { after: 0, limit: 9 }]);
  const { entries } = ports.store;

  const cutShort = expect(read()).rejects.toThrow();
  await threads.close();
  await cutShort;
  ports.store.entries = async () => ["{"];
  const fault = await read().catch((error) => error);
  expect([fault instanceof UnreadableEntry, fault.seq]).toEqual([true, 1]);
  ports.store.entries = () => Promise.reject(new StoreUnavailable());
  await expect(read()).rejects.toBeInstanceOf(StoreUnavailable);
  ports.store.entries = entries;
  expect(JSON.parse(Buffer.from(await read()))).toMatchObject({ entries: [{ seq: 1 }] });
});

test("under a 512 MB heap, the dearest requests of one table are all answered at once", async () => {
  const flags = ["--port", "0", "--data", scratchFolder()];
  const server = await launch(["--max-old-space-size=512", ...PROGRAM], flags);
  onTestFinished(() => server.stop("SIGKILL"));
  const { demands } = await importCrowd(server.url, server.hostKey, playCrowd(30_000));

  const asked = Object.entries(demands).map(async ([name, demand]) => [name, await demand()]);
  const answers = Object.fromEntries(await Promise.all(asked));
  for (const [name, each] of Object.entries(answers)) {
    expect(new Set(each.map(({ status }) => status)), name).toEqual(new Set([200]));
  }
  expect(answers["history over undos"][0].bytes).toBeLessThanOrEqual(LIMITS.pageBytes);
  expect(answers.search[0].bytes).toBeLessThanOrEqual(LIMITS.pageBytes);
}, 600_000);
