import { STATE_VERSION } from "@dweomer/rules";
import { pino } from "pino";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openRedisStore } from "../stores/redis/store";
import { openSqliteStore } from "../stores/sqlite";
import { wizard } from "../testing/game";
import { startRedis } from "../testing/redis";
import { testGame, testPorts } from "../testing/table";
import { loadHead, tableAt } from "./log";

const hurt = { type: "damage", character: "val", amount: 7 };
const spells = (word) => ({
  type: "add-spells",
  spells: Array.from({ length: 50 }, (_, n) => ({ name: `${word} ${n}`, list: "wizard", level: 1 })),
});

describe.each(["SQLite", "Redis"])("on %s", (name) => {
  let redis: Awaited<ReturnType<typeof startRedis>> | undefined;
  beforeAll(async () => {
    redis = name === "Redis" ? await startRedis() : undefined;
    return () => redis?.remove();
  });

  /** Two lists of spells, each followed by five undos. */
  async function played() {
    await redis?.ask("FLUSHALL");
    const store = redis ? await openRedisStore(redis.url, pino({ enabled: false })) : openSqliteStore(":memory:");
    onTestFinished(() => store.close());
    const { ports, play, table } = await testGame(testPorts(store));
    const saves = vi.spyOn(store, "saveSnapshot");
    await play(wizard("val"));
    const tables = new Map();
    for (const word of ["Toll", "Knell"]) {
      await play(spells(word));
      for (let undos = 0; undos < 5; undos++) {
        await play(hurt);
        tables.set(await play({ type: "undo", entry: await play(hurt) }), await table.read((head) => head.table));
      }
    }
    await Promise.all(saves.mock.results.map(({ value }) => value));
    const snapshots = await Promise.all([...tables.keys()].map((seq) => store.snapshot("t", seq, STATE_VERSION)));
    return { ports, store, tables, snapshots, live: [...tables.values()].at(-1) };
  }

  test("a spell list is kept in one snapshot, and every other reads it from there", async () => {
    const { ports, store, tables, snapshots } = await played();
    expect(snapshots.flatMap(({ state }, index) => (state.includes("Toll 49") ? [index] : []))).toEqual([0, 5]);
    const { log } = await loadHead(ports, "t");
    const reads = vi.spyOn(store, "entries");
    for (const [seq, table] of tables) expect(await tableAt(log, seq)).toEqual(table);
    expect(reads).not.toHaveBeenCalled();
  });

  test.each([
    ["hit points", 9, '"now":430', '"now":480'],
    ["spell list", 5, '"Knell 49"', '"Knell 99"'],
  ])("a changed digit in a snapshot's %s gives the right numbers, and one report", async (_, index, right, wrong) => {
    const { ports, store, snapshots, live } = await played();
    const { state, ...rest } = snapshots[index];
    expect(state).toContain(right);
    await store.saveSnapshot("t", { ...rest, state: state.replace(right, wrong) });
    expect((await loadHead(ports, "t")).table).toEqual(live);
    await expect.poll(async () => (await store.snapshot("t", rest.seq, STATE_VERSION)).state).toContain(right);
    expect((await loadHead(ports, "t")).table).toEqual(live);
    expect(ports.faults).toEqual([new Error(`The snapshot at entry ${rest.seq} is damaged, and is made again.`)]);
  });

  test("a snapshot that is filed under the wrong entry is not believed", async () => {
    const { ports, store, snapshots, live } = await played();
    await store.saveSnapshot("t", { ...snapshots[8], seq: live.seq });
    expect((await loadHead(ports, "t")).table).toEqual(live);
    expect(ports.faults).toHaveLength(1);
  });

  test("a snapshot from 0.1.0 is replaced, with no report", async () => {
    const { ports, store, snapshots, live } = await played();
    for (const { seq } of snapshots) await store.saveSnapshot("t", { seq, version: 3, state: `{"seq":${seq}}` });
    expect((await loadHead(ports, "t")).table).toEqual(live);
    await expect.poll(() => store.snapshot("t", live.seq, STATE_VERSION)).toEqual(snapshots.at(-1));
    expect(ports.faults).toEqual([]);
  });
});
