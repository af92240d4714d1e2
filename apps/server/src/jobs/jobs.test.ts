import { commandSchema, LIMITS } from "@dweomer/events";
import { expect, onTestFinished, test, vi } from "vitest";
import { refusal, wizard } from "../testing/game";
import { testServer } from "../testing/server";
import { THE_DM, testGame } from "../testing/table";
import { bodyOf, runHere } from "./jobs";
import { createScheduler } from "./scheduler";

const HERE = { viewer: THE_DM, isGone: () => false };

test("a view is drawn on the main thread only while that is quick, and never for one who has gone", async () => {
  const { table, play, view } = await testGame();
  const runJob = vi.fn(runHere);
  const read = (asker) => table.read((head) => createScheduler(runJob).read("view", head, asker));
  await play(wizard("val"));
  await read(HERE);
  expect(runJob).not.toHaveBeenCalled();

  const priest = { casters: [{ class: "priest", level: 12, system: "slots" }] };
  for (let count = 0; count < 20; count++) await play(wizard(`priest${count}`, priest));
  expect(await read({ ...HERE, isGone: () => true })).toMatchObject(refusal("unavailable"));
  expect(runJob).not.toHaveBeenCalled();
  expect(JSON.parse(Buffer.from(await read(HERE)))).toEqual(await view());
  expect(runJob).toHaveBeenCalledOnce();
});

test("a sheet does not wait for its table's search", async () => {
  const { table, play } = await testGame();
  await play(wizard("val"));
  const scheduler = createScheduler(() => new Promise(() => {}));
  const head = await table.read((each) => each);
  scheduler.read("search", head, HERE, { text: "basilisk", limit: 1 });
  expect(await scheduler.read("sheet", head, HERE, "val")).toBeInstanceOf(Uint8Array);
});

test("a preview is refused by its work, and never by the clock", async () => {
  const { table, play } = await testGame();
  await play(wizard("val"));
  const wound = { type: "damage", character: "val", amount: 1 };
  const entry = await play(wound);
  for (let count = 0; count < 20; count++) await play(wound);
  const command = commandSchema.parse({ id: "draft", type: "amend", entry, strike: true });
  const preview = () => table.read((head) => runHere("preview", head, [THE_DM, command]));
  expect(await preview()).toBeInstanceOf(Uint8Array);
  vi.spyOn(LIMITS, "workPerRequest", "get").mockReturnValue(1_000);
  expect(await preview()).toMatchObject(refusal("too-large"));
});

test("an answer can reach its limit in bytes, and one more is refused with the figure", () => {
  const full = "é".repeat(LIMITS.answerBytes / 2);
  expect(bodyOf(full).length).toBe(LIMITS.answerBytes);
  expect(bodyOf(`${full}a`).refusal.message).toContain("32 MB");
});

test("a request that nothing answers is refused when its time is up", async () => {
  const { table, store } = await testServer();
  const asked = new Promise((resolve) => {
    store.entries = () => new Promise(resolve);
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(vi.useRealTimers);
  const answer = table.ask("entries");
  await asked;
  vi.advanceTimersByTime(LIMITS.requestSeconds * 1_000);
  expect(await answer).toMatchObject(refusal("unavailable"));
});
