import { expect, test } from "vitest";
import { openDatabase } from "./sqlite-database";

test("a write that fails half-way leaves nothing behind, and the next one lands", async () => {
  const { commit, run, rows } = openDatabase(":memory:");
  const set = (name) => run("INSERT INTO settings VALUES (?, '')", name);
  await expect(commit(() => ["twice", "twice"].map(set))).rejects.toThrow("UNIQUE");
  await commit(() => set("once"));
  expect(rows("SELECT name FROM settings")).toEqual([{ name: "once" }]);
});
