import { expect, test } from "vitest";
import { THE_DM, testGame } from "../testing/table";
import { IDLE_MS } from "./live-table";
import { createTableRegistry } from "./table-registry";

test("a node listens for a table's news only while it holds the table", async () => {
  const { ports } = await testGame();
  const followed = new Set();
  ports.store.peers.subscribe = (table) => followed.add(table) && (() => followed.delete(table));
  const registry = createTableRegistry(ports);
  await registry.table("t").join("dm", THE_DM);
  await registry.table("passing").read(() => undefined);
  expect([...followed]).toEqual(["t", "passing"]);
  ports.timeMs += IDLE_MS;
  await registry.beat();
  expect([...followed]).toEqual(["t"]);
});
