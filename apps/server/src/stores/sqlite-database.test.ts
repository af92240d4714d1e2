import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/folder";
import { openDatabase } from "./sqlite-database";

test("a write that fails half-way leaves nothing behind, and the next one lands", async () => {
  const { commit, run, rows } = openDatabase(":memory:");
  const set = (name) => run("INSERT INTO settings VALUES (?, '')", name);
  await expect(commit(() => ["twice", "twice"].map(set))).rejects.toThrow("UNIQUE");
  await commit(() => set("once"));
  expect(rows("SELECT name FROM settings")).toEqual([{ name: "once" }]);
});

test("reading one value leaves no reader behind, which would stop the journal from ever being emptied", async () => {
  const { commit, run, rows, value, close } = openDatabase(join(scratchFolder(), "dweomer.db"));
  await commit(() => ["one", "other"].map((name) => run("INSERT INTO settings VALUES (?, '')", name)));
  expect(value("SELECT name FROM settings ORDER BY name")).toBe("one");
  expect(value("SELECT name FROM settings WHERE name = ?", "third")).toBeUndefined();
  expect(rows("PRAGMA data.wal_checkpoint(TRUNCATE)")).toEqual([{ busy: 0, log: 0, checkpointed: 0 }]);
  close();
});

test("a write that fails does not fail those that came with it", async () => {
  const { commit, run, rows } = openDatabase(":memory:");
  const set = (name) => run("INSERT INTO settings VALUES (?, '')", name);
  const writes = [["before"], ["twice", "twice"], ["after"]].map((names) => commit(() => names.map(set)));
  expect((await Promise.allSettled(writes)).map(({ status }) => status)).toEqual([
    "fulfilled",
    "rejected",
    "fulfilled",
  ]);
  expect(rows("SELECT name FROM settings ORDER BY name")).toEqual([{ name: "after" }, { name: "before" }]);
});

test("every commit is synced, on macOS as far as the drive itself", () => {
  const { value, close } = openDatabase(join(scratchFolder(), "dweomer.db"));
  expect([value("PRAGMA data.synchronous"), value("PRAGMA fullfsync")]).toEqual([2, 1]);
  close();
});
