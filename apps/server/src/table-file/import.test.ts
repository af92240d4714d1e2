import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { sqliteStoreOf } from "../stores/sqlite";
import { openDatabase } from "../stores/sqlite-database";
import { testGame, testPorts } from "../testing/table";
import { exportTable } from "./export";
import { importTable } from "./import";

const NO_ROOM = "The host's disk has no room for this table. Nothing was imported.";

async function fileOfThreeMegabytes() {
  const { table, play } = await testGame();
  for (let line = 0; line < 750; line++) await play({ type: "say", text: "a".repeat(2_000) });
  return Buffer.from(await table.read((head) => text(exportTable(head))));
}

test("an import that fills the disk says so, and gives all of its space back", async () => {
  const database = openDatabase(":memory:");
  const { ports, play } = await testGame(testPorts(sqliteStoreOf(database)));
  const pages = database.value("PRAGMA data.page_count");
  database.value(`PRAGMA data.max_page_count = ${pages + 700}`);
  const answer = await importTable(ports, [await fileOfThreeMegabytes()]);
  expect(answer).toEqual({ refusal: { code: "unavailable", message: NO_ROOM } });
  expect(database.value("PRAGMA data.page_count")).toBe(pages);
  expect(await play({ type: "say", text: "Still here" })).toBe(2);
});

test("an import stops short of the last of the disk, which the other tables need", async () => {
  const database = openDatabase(":memory:");
  let leastFree = Infinity;
  const freeBytes = () => 5_000_000 - 4_096 * database.value("PRAGMA data.page_count");
  const store = { ...sqliteStoreOf(database), disk: { freeBytes } };
  const remove = (table) => {
    leastFree = freeBytes();
    return store.remove(table);
  };
  const answer = await importTable(testPorts({ ...store, remove }), [await fileOfThreeMegabytes()]);
  expect(answer.refusal?.message).toBe(NO_ROOM);
  expect(leastFree).toBeGreaterThan(500_000);
});
