import { embers } from "@dweomer/rules/testing/embers";
import { expect, onTestFinished, test } from "vitest";
import { ENTRIES_PER_SNAPSHOT } from "./log/snapshots";
import { importFile, openTable, request } from "./testing/client";
import { scratchFolder } from "./testing/folder";
import { serve } from "./testing/program";
import { startRedis } from "./testing/redis";

async function onRedis() {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  return ["--redis", redis.url];
}

test.each([
  ["SQLite", async () => ["--data", scratchFolder()]],
  ["Redis", onRedis],
])(
  "on %s, a table's own system outlasts a restart, a correction and an export",
  { timeout: 120_000 },
  async (_, store) => {
    const flags = await store();
    const first = await serve(...flags);
    const table = await openTable(first.url, first.hostKey);
    const casters = [{ class: "witch", level: 5, system: "embers", spells: ["Web", "Fireball"] }];
    const cast = { type: "cast", character: "wren", spell: "Web" };
    await table.send({ type: "define-system", system: embers() });
    await table.send({ type: "add-character", character: "wren", name: "Wren", hp: 9, visibility: "open", casters });
    const { seq } = await table.send(cast);
    await table.send({ type: "define-system", system: embers({ pools: [{ name: "embers", max: "30" }] }) });
    for (let count = 0; count < ENTRIES_PER_SNAPSHOT; count += 1) await table.send({ type: "say", text: "Hush." });
    await first.stop("SIGTERM");

    const { url, hostKey } = await serve(...flags);
    const ask = ({ table: id, keys }, path, body) => request(`${url}/api/tables/${id}/${path}`, keys.dm, body);
    const json = async (...asked) => (await ask(...asked)).json();
    const pool = async (at, path = "view") => (await json(at, path)).characters.wren.casters.witch.pools.embers;
    const here = { table: table.id, keys: table.keys };
    await ask(here, "commands", { id: "again", ...cast });
    expect(await pool(here)).toEqual({ now: 26, max: 30 });
    expect(await pool(here, `view?at=${seq}`)).toEqual({ now: 8, max: 10 });
    await ask(here, "commands", { id: "mend", type: "amend", entry: seq, command: { ...cast, spell: "Fireball" } });
    expect(await pool(here)).toEqual({ now: 25, max: 30 });
    expect(await (await ask(here, "history")).text()).not.toContain("highestLevel");

    const there = await importFile(url, hostKey, await (await ask(here, "export")).text());
    await ask(there, "commands", { id: "onward", ...cast });
    expect(await pool(there)).toEqual({ now: 23, max: 30 });
    expect(await json(there, "systems/embers/file")).toMatchObject({ id: "embers", pools: [{ max: "30" }] });
    expect((await json(there, "systems/slots/file")).refusal.code).toBe("not-found");
    expect((await (await request(`${url}/api/system.schema.json`)).json()).required).toContain("classes");
  },
);
