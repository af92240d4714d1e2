import { expect, test } from "vitest";
import { openSqliteStore } from "../stores/sqlite";
import { HAZARDS } from "./fault-injector";
import { simulate, simulateSeed } from "./simulate";

test("whatever fails, no command is lost or doubled, everyone stays true to the log, and no secret is sent", async () => {
  expect(Object.keys(await simulate(1, 30))).toEqual(HAZARDS);
});

test("a seed plays the same game every time, and another seed does not", async () => {
  const store = openSqliteStore(":memory:");
  const first = await simulateSeed(store, 7);
  expect(await simulateSeed(store, 8)).not.toEqual(first);
  expect(await simulateSeed(store, 7)).toEqual(first);
});

test("a run that met no hazard fails", async () => {
  await expect(simulate(1, 0)).rejects.toThrow("never reached: lost message");
});
