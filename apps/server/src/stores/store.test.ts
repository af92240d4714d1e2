import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../testing/folder";
import { openSqliteStore } from "./sqlite";

/** Each makes an empty place for data, and returns the way to open a store on it. Every store passes this suite. */
const STORES = {
  SQLite() {
    const file = join(scratchFolder(), "dweomer.db");
    return () => openSqliteStore(file);
  },
};

const receipt = { sender: "dm", id: "one" };
const grant = { key: "key", holder: { role: "player", seat: "ann" } };
const everything = {
  entries: ["a", "b"],
  receipt,
  rewinds: [{ seq: 2, to: 1 }],
  grants: [grant],
  listing: { name: "Tower", openedAt: 1_800_000_000_000 },
};

describe.each(Object.entries(STORES))("%s", (_name, place) => {
  function opened(open = place()) {
    const store = open();
    onTestFinished(() => store.close());
    return store;
  }

  test("reads a table's entries back in order, a page at a time", async () => {
    const store = opened();
    await store.append("t", 0, { entries: ["a"] });
    await store.append("t", 1, { entries: ["b", "c", "d"] });
    expect(await store.head("t")).toBe(4);
    expect(await store.entries("t", 1, 2)).toEqual(["b", "c"]);
    expect(await store.entries("t", 4, 2)).toEqual([]);
  });

  test("keeps a whole batch that was begun before it closed", async () => {
    const open = place();
    const first = open();
    await Promise.all([first.append("t", 0, everything), first.close()]);
    const store = opened(open);
    expect(await store.entries("t", 0, 9)).toEqual(["a", "b"]);
    expect(await store.receipt("t", receipt)).toBe(2);
    expect(await store.rewinds("t")).toEqual(everything.rewinds);
    expect(await store.holder("t", "key")).toEqual(grant.holder);
    expect(await store.grants("t")).toEqual([grant]);
    expect(await store.listings()).toEqual([{ table: "t", ...everything.listing }]);
  });

  test("holds nothing of a batch at the wrong seq, nor of another table's", async () => {
    const store = opened();
    await store.append("other", 0, { ...everything, listing: undefined });
    expect(await store.append("t", 1, everything)).toBe(false);
    expect(await store.head("t")).toBe(0);
    expect(await store.receipt("t", receipt)).toBeUndefined();
    expect(await store.holder("t", "key")).toBeUndefined();
    expect([await store.rewinds("t"), await store.grants("t"), await store.listings()]).toEqual([[], [], []]);
  });

  test("lets exactly one of several racing writers win", async () => {
    const open = place();
    const [one, other] = [opened(open), opened(open)];
    const won = await Promise.all([one, other, one].map((store, n) => store.append("t", 0, { entries: [`${n}`] })));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await other.entries("t", 0, 9)).toEqual([`${won.indexOf(true)}`]);
  });

  test("takes an id once from each sender", async () => {
    const store = opened();
    await store.append("t", 0, { entries: ["a"], receipt });
    expect(await store.append("t", 1, { entries: ["b"], receipt })).toBe(false);
    expect(await store.append("t", 1, { entries: ["b"], receipt: { ...receipt, sender: "ann" } })).toBe(true);
  });

  test("keeps awkward text whole", async () => {
    const store = opened();
    const ids = ["a\0b", "a\0c", "\ud800", "\ud801", "'; --"];
    for (const [seq, id] of ids.entries()) {
      const batch = { entries: ["é🜁"], receipt: { sender: "dm", id } };
      expect(await store.append("t", seq, batch)).toBe(true);
    }
    await store.append("u", 0, { entries: ["a"], listing: { name: ids.join(""), openedAt: 1 } });
    expect(await store.entries("t", 0, 1)).toEqual(["é🜁"]);
    expect(await store.listings()).toMatchObject([{ name: ids.join("") }]);
  });

  test("finds the nearest snapshot of the right version", async () => {
    const store = opened();
    for (const seq of [10, 20, 30]) await store.saveSnapshot("t", { seq, version: 1, state: "old" });
    await store.saveSnapshot("t", { seq: 20, version: 2, state: "new" });
    expect(await store.snapshot("t", 29, 1)).toEqual({ seq: 10, version: 1, state: "old" });
    expect(await store.snapshot("t", 20, 2)).toEqual({ seq: 20, version: 2, state: "new" });
    expect(await store.snapshot("t", 19, 2)).toBeUndefined();
  });

  test.each([everything.listing, undefined])("removes all of one table, listed as %j", async (listing) => {
    const store = opened();
    await store.append("t", 0, { ...everything, listing });
    await store.append("other", 0, everything);
    await store.saveSnapshot("t", { seq: 2, version: 1, state: "" });
    await store.remove("t");
    expect([await store.head("t"), await store.rewinds("t"), await store.grants("t")]).toEqual([0, [], []]);
    expect([await store.receipt("t", receipt), await store.snapshot("t", 2, 1)]).toEqual([undefined, undefined]);
    expect(await store.listings()).toMatchObject([{ table: "other" }]);
    expect(await store.entries("other", 0, 9)).toEqual(["a", "b"]);
  });

  test("keeps the first host key", async () => {
    const store = opened();
    expect([await store.hostKey("first"), await store.hostKey("second")]).toEqual(["first", "first"]);
  });
});
