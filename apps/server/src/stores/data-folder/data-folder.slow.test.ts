import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { garbleText, PAGE_BYTES, zeroPage, zeroPagesWith } from "../../testing/damage";
import { scratchFolder } from "../../testing/folder";
import { openSqliteStore } from "../sqlite";
import { openDatabase } from "../sqlite-database";
import { StoreDamaged } from "../store";
import { backUp } from "./backups";
import { openDataFolder } from "./data-folder";

const entry = (table, seq) =>
  JSON.stringify({
    mark: `${table}-${seq}.`,
    events: eventsOf(table, seq),
    filler: "x".repeat(seq === 9 ? 9_000 : 400),
  });
const eventsOf = (table, seq) =>
  seq === 1 ? [{ type: "table.opened", name: table }] : seq === 7 ? [{ type: "history.rewound", to: 3 }] : [];
const logOf = (table, length) => Array.from({ length }, (_, index) => entry(table, index + 1));
const fileIn = (folder) => join(folder, "dweomer.db");

function opened(folder) {
  const store = openDataFolder(folder, pino({ enabled: false }));
  onTestFinished(store.close);
  return store;
}

async function play(store, table, length) {
  for (let seq = (await store.head(table)) + 1; seq <= length; seq++) {
    const opening = { listing: { name: table, openedAt: 0 }, grants: [{ key: table, holder: { role: "dm" } }] };
    const batch = {
      entries: [entry(table, seq)],
      receipt: { sender: "dm", id: `${seq}` },
      rewinds: seq === 7 ? [{ seq, to: 3 }] : [],
      ...(seq === 1 && opening),
    };
    expect(await store.append(table, seq - 1, batch)).toBe(true);
  }
}

/** The folder of a server that was stopped, with the tables "ill" and "well" of 30 entries each. */
async function stoppedFolder({ backups = true } = {}) {
  const folder = scratchFolder();
  const store = opened(folder);
  await store.hostKey("host");
  for (const table of ["ill", "well"]) await play(store, table, 30);
  await store.saveSnapshot("well", { seq: 20, version: 1, state: "y".repeat(5_000) });
  await store.close();
  if (!backups) rmSync(join(folder, "backups"), { recursive: true, force: true });
  return folder;
}

/** Opens a copy of one file, with nothing that lay beside it. */
function alone(file) {
  const copy = fileIn(scratchFolder());
  copyFileSync(file, copy);
  const store = openSqliteStore(copy);
  onTestFinished(store.close);
  return store;
}

const newestBackup = (folder) => alone(join(folder, "backups", readdirSync(join(folder, "backups")).sort().at(-1)));

test("after a stop the one file holds everything, and so does the newest backup", async () => {
  const folder = await stoppedFolder();
  const again = opened(folder);
  await play(again, "well", 40);
  await again.close();
  expect(readdirSync(folder).sort()).toEqual(["backups", "dweomer.db", "dweomer.lock", "dweomer.reserve"]);
  for (const store of [alone(fileIn(folder)), newestBackup(folder)]) {
    expect(await store.entries("well", 0, 99)).toEqual(logOf("well", 40));
  }
});

// The driver's thread let go late about once in 300 times.
test("a backup has let go of the database by the time that it is done", { timeout: 180_000 }, async () => {
  const folder = scratchFolder();
  const database = openDatabase(fileIn(folder));
  onTestFinished(database.close);
  for (let round = 0; round < 500; round++) {
    await backUp(fileIn(folder), join(folder, "backups"), new Date());
    database.close();
    expect(readdirSync(folder).sort()).toEqual(["backups", "dweomer.db"]);
    database.open();
  }
});

test("a backup is made once play has been quiet for a minute", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const folder = scratchFolder();
  const store = opened(folder);
  await play(store, "well", 1);
  await store.disk?.backUp();
  await play(store, "well", 5);
  await vi.advanceTimersByTimeAsync(60_000);
  vi.useRealTimers();
  await expect.poll(() => newestBackup(folder).head("well"), { timeout: 10_000 }).toBe(5);
});

describe.each([
  ["a zeroed page", (file) => zeroPagesWith(file, "ill-15.")],
  ["bytes that are not text", (file) => garbleText(file, '{"mark":"ill-15.', "\xff\xfe")],
])("with %s in one table's log", (_, damage) => {
  test("and no backup, that table is reported, and the other is still played and backed up", async () => {
    const folder = await stoppedFolder({ backups: false });
    damage(fileIn(folder));
    const store = opened(folder);
    expect(await store.entries("ill", 0, 99)).toHaveLength(30);
    await play(store, "well", 40);
    await store.disk.backUp();
    expect(await store.disk.damagedTables()).toEqual(["ill"]);
    expect(await newestBackup(folder).entries("well", 0, 99)).toEqual(logOf("well", 40));
  });

  test("and no backup, that table can be deleted", async () => {
    const folder = await stoppedFolder({ backups: false });
    damage(fileIn(folder));
    const store = opened(folder);
    await store.remove("ill");
    expect(await store.head("ill")).toBe(0);
    expect(await store.listings()).toMatchObject([{ table: "well" }]);
    expect(await store.disk.damagedTables()).toEqual([]);
  });

  test("what was lost comes back from the backup, and what was played since is kept", async () => {
    const folder = await stoppedFolder();
    const unbackedUp = openSqliteStore(fileIn(folder));
    await play(unbackedUp, "ill", 50);
    await unbackedUp.close();
    damage(fileIn(folder));
    const store = opened(folder);
    await store.disk.backUp();
    for (const each of [store, newestBackup(folder)])
      expect(await each.entries("ill", 0, 99)).toEqual(logOf("ill", 50));
    expect(await store.disk.damagedTables()).toEqual([]);
    expect(await store.disk.status()).toMatchObject({ mendedAt: expect.any(Number) });
  });
});

test("a damaged table can be deleted even when the file cannot be mended", async () => {
  const folder = await stoppedFolder({ backups: false });
  zeroPagesWith(fileIn(folder), "ill-15.");
  mkdirSync(`${fileIn(folder)}.damaged/in the way`, { recursive: true });
  const store = opened(folder);
  await expect(store.entries("ill", 0, 99)).rejects.toThrow(StoreDamaged);
  expect((await store.disk.status()).backupFault).toBe("The database is damaged, and could not be mended.");
  await store.remove("ill");
  expect([await store.listings(), await store.grants("ill")]).toMatchObject([[{ table: "well" }], []]);
  expect(await store.entries("well", 0, 99)).toEqual(logOf("well", 30));
});

// SQLite does not notice by itself that a page has lost its rows, if it still has its header.
test.each([
  { backups: true, fromByte: 0 },
  { backups: false, fromByte: 0 },
  { backups: true, fromByte: 512 },
])(
  "whichever page is zeroed, no entry is lost unreported, and play and backups go on: %j",
  { timeout: 180_000 },
  async ({ backups, fromByte }) => {
    const original = await stoppedFolder({ backups });
    let reported = 0;
    // The first page says what the file is. Without it the server does not start.
    for (let page = 1; page < statSync(fileIn(original)).size / PAGE_BYTES; page++) {
      const folder = scratchFolder();
      cpSync(original, folder, { recursive: true });
      zeroPage(fileIn(folder), page, fromByte);
      const store = opened(folder);
      await play(store, "new", 10);
      await store.disk.backUp();
      const damaged = await store.disk.damagedTables();
      reported += damaged.length;
      const backup = newestBackup(folder);
      for (const table of ["ill", "well"]) {
        expect(await backup.head(table), `page ${page}`).toBe(30);
        expect((await backup.listings()).map((each) => each.table)).toContain(table);
        expect(await backup.grants(table)).toEqual([
          { key: backups ? table : expect.any(String), holder: { role: "dm" } },
        ]);
        if (damaged.includes(table)) continue;
        expect(await backup.entries(table, 0, 99), `page ${page}`).toEqual(logOf(table, 30));
        expect(await backup.rewinds(table), `page ${page}`).toEqual([{ seq: 7, to: 3 }]);
      }
      if (backups) expect(await store.hostKey("other")).toBe("host");
      await store.remove("ill");
      await store.close();
    }
    expect(reported > 0).toBe(!backups);
  },
);

test("a database from 0.1.0 gives a deleted table's space back too", async () => {
  const folder = scratchFolder();
  copyFileSync(new URL("../../../fixtures/0.1.0/dweomer.db", import.meta.url), fileIn(folder));
  const kept = await alone(fileIn(folder)).entries("kept", 0, 999);
  const before = readFileSync(fileIn(folder)).length;
  const store = opened(folder);
  await store.append("big", 0, { entries: logOf("big", 3_000) });
  await store.remove("big");
  expect(await store.entries("kept", 0, 999)).toEqual(kept);
  await store.close();
  expect(kept.length).toBeGreaterThan(100);
  expect(await alone(fileIn(folder)).head("big")).toBe(0);
  expect(readFileSync(fileIn(folder)).length).toBeLessThan(2 * before);
});
