import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../stores/data-folder/data-folder";
import { openSqliteStore, sqliteStoreOf } from "../stores/sqlite";
import { openDatabase } from "../stores/sqlite-database";
import { openTable, request } from "../testing/client";
import { scratchFolder } from "../testing/folder";
import { refusal, wizard } from "../testing/game";
import { testServer } from "../testing/server";

const say = { type: "say", text: "a".repeat(2_000) };

async function hosted(store, settings = {}) {
  const server = await testServer(settings, store);
  const ask = async (path, key = server.hostKey, body = undefined) =>
    (await request(`${server.url}/api/host${path}`, key, body)).json();
  return { ...server, ask };
}

function dataFolder(folder = scratchFolder()) {
  const store = openDataFolder(folder, pino({ enabled: false }));
  onTestFinished(store.close);
  return store;
}

test("only the host key opens the host's routes, even in an open house", async () => {
  const { ask, table } = await hosted(dataFolder(), { openHouse: true });
  for (const key of ["", "wrong", table.keys.dm]) {
    expect(await ask("", key)).toMatchObject(refusal("forbidden"));
    expect(await ask("/backup", key)).toMatchObject(refusal("forbidden"));
    expect(await ask(`/tables/${table.id}/rescue`, key, {})).toMatchObject(refusal("forbidden"));
    const deleting = await ask(`/tables/${table.id}/delete`, key, { name: "The Sunken Tower" });
    expect(deleting).toMatchObject(refusal("forbidden"));
  }
  expect(await table.view()).toMatchObject({ seq: 1 });
});

test("guesses at the host key are limited here too", async () => {
  const { ask } = await hosted(undefined, { rateLimit: 20 });
  for (let guess = 0; guess < 20; guess++) await ask("", `${guess}`);
  expect(await ask("/backup", "one more")).toMatchObject(refusal("too-fast"));
});

test("the backup that the host downloads holds the play until that moment", async () => {
  const folder = scratchFolder();
  const { ask, table, url, hostKey } = await hosted(dataFolder(folder));
  await table.send(say);
  expect(await ask("")).toEqual({ disk: { folder, freeBytes: expect.any(Number) }, troubles: [] });
  expect(await table.ask("safety")).toEqual({ backup: { failing: false } });

  const response = await request(`${url}/api/host/backup`, hostKey);
  expect(response.headers.get("content-disposition")).toMatch(/^attachment; filename="dweomer-[\d-]{10}\.db"$/);
  const [file, bytes] = [join(scratchFolder(), "dweomer.db"), Buffer.from(await response.arrayBuffer())];
  writeFileSync(file, bytes);
  const restored = openSqliteStore(file);
  onTestFinished(restored.close);
  expect(await restored.head(table.id)).toBe(2);

  const { backup } = (await ask("")).disk;
  expect(backup).toMatchObject({ bytes: bytes.length, current: true });
  expect(await table.ask("safety")).toEqual({ backup: { at: backup.at, failing: false } });
  await table.send(say);
  expect((await ask("")).disk.backup.current).toBe(false);
});

test("a backup that fails is reported to the host with its cause, and to the DM without", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "backups"), "A file is in the way.");
  const { ask, table } = await hosted(dataFolder(folder));
  const backupFault = "The backups folder cannot be written (ENOTDIR).";
  expect((await ask("/backup")).refusal.message).toBe(backupFault);
  expect((await ask("")).disk).toMatchObject({ backupFault });
  expect(await table.ask("safety")).toEqual({ backup: { failing: true } });
});

test("a stopped table is shown to the host and to its own DM alone, and the host can delete it", async () => {
  const { ask, table, store, url, hostKey } = await hosted();
  const other = await openTable(url, hostKey, { name: "Saltmarsh" });
  expect(await ask("")).toEqual({ troubles: [] });
  await store.append(table.id, 1, { entries: ["{"] });

  const trouble = { kind: "stopped", message: expect.stringContaining("entry 2 of its log is missing or damaged") };
  expect(await ask("")).toEqual({ troubles: [{ table: table.id, name: "The Sunken Tower", ...trouble }] });
  expect(await table.ask("safety")).toEqual({ trouble });
  expect(await table.ask("view")).toEqual({
    refusal: { code: "unavailable", message: trouble.message, stopped: true },
  });
  expect(await other.ask("safety")).toEqual({});
  expect(await table.ask("safety", other.keys.dm)).toMatchObject(refusal("forbidden"));
  expect(await table.ask("safety", table.keys.watch)).toMatchObject(refusal("forbidden"));

  const remove = (name) => ask(`/tables/${table.id}/delete`, hostKey, { name });
  expect(await remove("Saltmarsh")).toMatchObject(refusal("invalid"));
  expect(await remove("The Sunken Tower")).toEqual({ deleted: true });
  expect(await remove("The Sunken Tower")).toMatchObject(refusal("not-found"));
  expect(await ask("")).toEqual({ troubles: [] });
});

test("a stopped table is rescued as far as its last whole move, and is itself left alone", async () => {
  const database = openDatabase(":memory:");
  const { ask, table, url, hostKey } = await hosted(sqliteStoreOf(database));
  await table.send(wizard("val"));
  for (const amount of [1, 20]) await table.send({ type: "damage", character: "val", amount });
  const { characters } = await table.view();
  const command = { type: "damage", character: "val", amount: 300 };
  expect(await table.send({ type: "amend", entry: 3, command })).toMatchObject({ seq: 7 });
  database.run("UPDATE entries SET entry = '' WHERE seq = 7");

  const rescue = () => ask(`/tables/${table.id}/rescue`, hostKey, {});
  const copy = await rescue();
  const view = await (await request(`${url}/api/tables/${copy.table}/view`, copy.keys.dm)).json();
  expect(view).toMatchObject({ seq: 4, characters });
  expect(database.value("SELECT count(*) FROM entries WHERE table_id = ?", table.id)).toBe(7);
  database.run("UPDATE entries SET entry = '' WHERE seq = 1");
  expect(await rescue()).toMatchObject(refusal("not-found"));
});

test("a table that has lost an old entry is called damaged and not stopped, and plays on", async () => {
  const database = openDatabase(":memory:");
  const { ask, table } = await hosted(sqliteStoreOf(database));
  for (let seq = 2; seq <= 101; seq++) await table.send({ type: "advance", minutes: 1 });
  database.run("UPDATE entries SET entry = '' WHERE seq = 5");
  const message = "Entry 5 of this table's log is missing or damaged, so that cannot be done. Play can go on.";
  expect(await table.ask("view?at=9")).toEqual({ refusal: { code: "unavailable", message } });
  const rewinding = await table.ask("commands", table.keys.dm, { id: "back", type: "rewind", to: 9 });
  expect(rewinding).toEqual({ refusal: { code: "invalid", message } });
  expect((await ask("")).troubles).toMatchObject([{ table: table.id, kind: "damaged" }]);
  expect(await table.ask("export")).toMatchObject(refusal("unavailable"));
  expect(await table.send(say)).toMatchObject({ seq: 102 });
});

test("a full disk is reported to everyone, and deleting a table makes room", async () => {
  const database = openDatabase(":memory:");
  const { ask, table, url, hostKey } = await hosted(sqliteStoreOf(database));
  const hog = await openTable(url, hostKey, { name: "Hog" });
  database.value(`PRAGMA data.max_page_count = ${database.value("PRAGMA data.page_count") + 60}`);
  const message = "The host's disk is full, so nothing can be saved until there is room.";
  await expect(async () => {
    for (;;) await hog.send(say);
  }).rejects.toThrow(message);
  expect((await ask("")).troubles).toMatchObject(Array(2).fill({ kind: "unsaved", message }));
  expect(await table.ask("safety")).toEqual({ trouble: { kind: "unsaved", message } });
  expect((await request(`${url}/healthz`)).status).toBe(503);

  expect(await ask(`/tables/${hog.id}/delete`, hostKey, { name: "Hog" })).toEqual({ deleted: true });
  expect(await ask("")).toEqual({ troubles: [] });
  expect((await request(`${url}/healthz`)).status).toBe(200);
  expect(await table.send(say)).toMatchObject({ seq: 2 });
});
