import { LIMITS } from "@dweomer/events";
import { expect, test } from "vitest";
import { THE_DM, testGame } from "../testing/table";
import { entryPage, historyPage } from "./history";
import { searchPage } from "./search";

const bytesOf = (page) => Buffer.byteLength(JSON.stringify(page));

test.each([
  ["entries", entryPage, ({ entries }) => entries],
  ["history", historyPage, ({ updates }) => updates],
])("a page of %s ends early to keep its bytes, and the next goes on from there", async (_, read, itemsOf) => {
  const { table, play } = await testGame();
  for (let count = 0; count < 400; count++) await play({ type: "say", text: "火".repeat(LIMITS.chatLength) });
  const pageAfter = (after) => table.read((head) => read(head, THE_DM, { after, limit: 500 }));
  const first = await pageAfter(1);
  expect(bytesOf(first)).toBeLessThanOrEqual(LIMITS.pageBytes);
  expect(bytesOf(first)).toBeGreaterThan(LIMITS.pageBytes * 0.99);
  const items = [first, await pageAfter(itemsOf(first).at(-1).seq)].flatMap(itemsOf);
  expect(items.map(({ seq }) => seq)).toEqual(Array.from({ length: 400 }, (_, index) => index + 2));
});

test("a page of a search ends early too, and loses no line", async () => {
  const { table, play } = await testGame();
  for (let count = 0; count < 400; count++) await play({ type: "say", text: "火".repeat(LIMITS.chatLength) });
  const search = (before) => table.read((head) => searchPage(head, THE_DM, { text: "火", limit: 500, before }));
  const first = await search();
  expect(bytesOf(first)).toBeLessThanOrEqual(LIMITS.pageBytes);
  expect(first.entries.length + (await search(first.before)).entries.length).toBe(400);
});
