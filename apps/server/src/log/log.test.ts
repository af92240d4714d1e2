import { applyPatch, rewindOf } from "@dweomer/events";
import { applyEntry, EMPTY_TABLE, STATE_VERSION, viewsOf } from "@dweomer/rules";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { historyPage, viewAt } from "../reads/history";
import { openSqliteStore } from "../stores/sqlite";
import { refusal, wizard } from "../testing/game";
import { advances, draftOf, movesOf } from "../testing/moves";
import { SPECTATOR, THE_DM, testGame, testPorts } from "../testing/table";
import { loadHead, tableAt } from "./log";
import { ENTRIES_PER_SNAPSHOT } from "./snapshots";

const withoutSnapshots = (store) => ({ ...store, snapshot: async () => undefined });
const followed = (view, update) => update.view ?? applyPatch(view, update.patch);
const hurt = { type: "damage", character: "val", amount: 1 };

/** Keeps the whole table at every entry, which is too dear for the server but plainly right. */
async function naiveFold(store) {
  const tables = [EMPTY_TABLE];
  for (const entry of (await store.entries("t", 0, 10_000)).map((text) => JSON.parse(text))) {
    tables.push(applyEntry(tables.at(-1), entry, tables[rewindOf(entry)?.to]?.game).after);
  }
  return tables;
}

const steps = fc.array(fc.oneof(movesOf("val"), movesOf("val"), advances, fc.nat()), { minLength: 20, maxLength: 60 });

async function played(script, store = openSqliteStore(":memory:")) {
  const game = await testGame(testPorts(store));
  await game.table.join("dm", THE_DM);
  await game.table.join("party", SPECTATOR);
  await game.send(wizard("val", { visibility: "open" }));
  for (const step of script) await game.send(draftOf(step, 2, await store.head("t")));
  expect(game.ports.faults).toEqual([]);
  return game;
}

test.each([
  ["with", (store) => store],
  ["without", withoutSnapshots],
])("%s snapshots, the live table and every past one match a naive fold of the stored log", async (_, wrap) => {
  let nested = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const { ports, table } = await played(script, wrap(openSqliteStore(":memory:")));
      const tables = await naiveFold(ports.store);
      const { log, table: loaded } = await loadHead(ports, "t");
      expect(await table.read((head) => head.table)).toEqual(tables.at(-1));
      expect(loaded).toEqual(tables.at(-1));
      for (const [seq, expected] of tables.entries()) expect(await tableAt(log, seq)).toEqual(expected);
      nested += log.rewinds.filter(({ seq }) => !log.stands(seq)).length;
    }),
    { seed: 2, numRuns: 25 },
  );
  expect(nested).toBeGreaterThan(20);
});

test("following the updates, live or from history, gives the view at every entry", async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const { ports, table } = await played(script);
      const tables = await naiveFold(ports.store);
      for (const [audience, viewer] of Object.entries({ dm: THE_DM, party: SPECTATOR })) {
        const messages = ports.sent[audience].map((text) => JSON.parse(text));
        const live = {
          view: messages[0][1],
          updates: messages.filter(([name]) => name === "update").map(([, u]) => u),
        };
        const past = await table.read((head) => historyPage(head, viewer, { after: 0, limit: 500 }));
        for (let { view, updates } of [live, past]) {
          for (const update of updates) {
            view = followed(view, update);
            expect(view).toEqual(viewsOf(tables[update.seq], audience).view);
          }
          expect(view.seq).toBe(tables.length - 1);
        }
      }
    }),
    { seed: 3, numRuns: 15 },
  );
});

test("a cold load, a past view and a rewind each read no more than a snapshot's worth of entries", async () => {
  const { ports } = await played(Array(450).fill(hurt));
  const reads = vi.spyOn(ports.store, "entries");
  const { table, send } = await testGame(ports);
  for (const act of [
    () => table.join("again", THE_DM),
    () => table.read((head) => viewAt(head, THE_DM, 299)),
    () => send({ type: "rewind", to: 399 }),
  ]) {
    reads.mockClear();
    await act();
    const count = reads.mock.calls.reduce((sum, [, , limit]) => sum + limit, 0);
    expect(count).toBeGreaterThan(0);
    expect(count).toBeLessThanOrEqual(ENTRIES_PER_SNAPSHOT);
  }
});

test.each([
  ["of another version", { version: STATE_VERSION + 1, state: JSON.stringify({ ...EMPTY_TABLE, systems: undefined }) }],
  ["that is damaged", { version: STATE_VERSION, state: "{" }],
])("a snapshot %s is passed over", async (_, snapshot) => {
  const { ports } = await played([hurt, hurt]);
  await ports.store.saveSnapshot("t", { seq: 3, ...snapshot });
  expect((await loadHead(ports, "t")).table).toEqual((await naiveFold(ports.store)).at(-1));
});

test.each([
  ["{", "is missing or damaged"],
  ['{"version":1,"seq":3}', "is missing or damaged"],
  ['{"version":999}', "was written by a newer Dweomer"],
])("the entry %s stops its table, with the reason, and is never skipped", async (entry, reason) => {
  const { ports, send } = await played([]);
  await ports.store.append("t", 2, { entries: [entry] });
  for (const answer of [await send(hurt), await (await testGame(ports)).send(hurt)]) {
    expect(answer).toMatchObject(refusal("unavailable"));
    expect(answer.refusal.message).toContain(`entry 3 of its log ${reason}`);
  }
  expect(await ports.store.head("t")).toBe(3);
});
