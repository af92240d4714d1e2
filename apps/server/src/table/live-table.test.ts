import { LIMITS } from "@dweomer/events";
import { expect, test, vi } from "vitest";
import { viewAt } from "../reads/history";
import { preview } from "../reads/preview";
import { refusal, wizard } from "../testing/game";
import { SPECTATOR, THE_DM, testGame, testPorts } from "../testing/table";
import { IDLE_MS } from "./live-table";
import { createTableRegistry } from "./table-registry";

const cast = { id: "cast", type: "cast", character: "val", spell: "Fireball" };
const hurt = { type: "damage", character: "val", amount: 1 };
const hpAt = async (table) => (await table.read((head) => viewAt(head, THE_DM))).characters.val.hp.now;
const heard = (ports, connection, wanted) =>
  ports.sent[connection].map((text) => JSON.parse(text)).flatMap(([name, body]) => (name === wanted ? [body] : []));

async function withWizard() {
  const game = await testGame();
  await game.send(wizard("val"));
  return game;
}

test("the same id gets the first answer: at once, after a rewind and after a restart", async () => {
  const { ports, send } = await withWizard();
  const [first, second] = await Promise.all([send(cast), send(cast)]);
  expect(first.seq).toBe(3);
  expect(second).toEqual(first);
  await send({ type: "rewind", to: 2 });
  expect(await send(cast)).toEqual(first);
  expect(await (await testGame(ports)).send(cast)).toEqual(first);
  expect(await ports.store.head("t")).toBe(4);
});

test("an id cannot be used for another command, unless it was refused or is another sender's", async () => {
  const { send, seat } = await withWizard();
  expect(await send({ ...cast, character: "nobody" })).toMatchObject(refusal("not-found"));
  expect(await send(cast)).toMatchObject({ seq: 3 });
  expect(await send({ ...cast, spell: "Magic Missile" })).toMatchObject(refusal("invalid"));
  expect(await send({ id: cast.id, type: "say", text: "Hello" }, await seat("Ann"))).toMatchObject({ seq: 5 });
});

test.each([
  ["never landed", false],
  ["landed after all", true],
])("a write that failed and %s is told to nobody, and counts once when it is sent again", async (_, lands) => {
  const { ports, table, send } = await withWizard();
  await table.join("dm", THE_DM);
  const { append } = ports.store;
  vi.spyOn(ports.store, "append").mockImplementationOnce(async (...batch) => {
    if (lands) await append(...batch);
    throw new Error("The disk is away.");
  });
  expect(await send({ ...hurt, id: "once" })).toMatchObject(refusal("unavailable"));
  expect(heard(ports, "dm", "update")).toEqual([]);
  expect(await send({ ...hurt, id: "once" })).toMatchObject({ seq: 3 });
  expect(heard(ports, "dm", "update")).toMatchObject([{ seq: 3 }]);
  expect(await hpAt(table)).toBe(499);
});

test("a fault in the rules stores nothing, and does not ask for the command again", async () => {
  const { ports, send } = await withWizard();
  await send({ type: "adjust", character: "val", pools: { mana: 0 } });
  ports.rollDie = () => {
    throw new Error("The die rolled off the table.");
  };
  expect(await send({ ...cast, push: true })).toMatchObject(refusal("invalid"));
  expect(ports.faults).toHaveLength(1);
  expect(await send(hurt)).toMatchObject({ seq: 4 });
});

test("two servers racing for one table lose nothing and double nothing", async () => {
  const one = await withWizard();
  const other = await testGame(testPorts(one.ports.store));
  await other.table.join("tv", SPECTATOR);
  const race = ["a", "b", "c"].flatMap((id) => [
    one.send({ ...hurt, id }),
    other.send({ ...hurt, id: `${id}2` }),
    other.send({ ...hurt, id }),
  ]);
  expect(new Set((await Promise.all(race)).map(({ seq }) => seq)).size).toBe(6);
  expect([await hpAt(one.table), await hpAt(other.table)]).toEqual([494, 494]);
  expect(heard(other.ports, "tv", "update").map(({ seq }) => seq)).toEqual([3, 4, 5, 6, 7, 8]);
});

test("a server that is behind catches up before it refuses, and before a heartbeat", async () => {
  const one = await testGame();
  const other = await testGame(testPorts(one.ports.store));
  await other.table.join("tv", SPECTATOR);
  await one.send(wizard("val"));
  expect(await other.send({ ...hurt, id: "other" })).toMatchObject({ seq: 3 });
  await one.send(hurt);
  await other.table.beat();
  expect(heard(other.ports, "tv", "heartbeat")).toEqual([{ seq: 4 }]);
});

test("an update is sent once for each audience, however many are in it", async () => {
  const { ports, table, send, seat } = await withWizard();
  const viewers = { dm: THE_DM, ann: await seat("Ann"), bo: await seat("Bo"), tv: SPECTATOR };
  for (const [connection, viewer] of Object.entries(viewers)) await table.join(connection, viewer);
  const sends = [];
  ports.send = (connections) => sends.push(connections);
  await send(hurt);
  expect(sends).toEqual([["dm"], ["ann", "bo", "tv"]]);
});

test("a spectator past the limit is turned away, but a player is not", async () => {
  const { ports, table, seat } = await testGame();
  ports.send = () => {};
  for (let count = 0; count < LIMITS.spectators; count++) await table.join(`${count}`, SPECTATOR);
  expect(await table.join("late", SPECTATOR)).toMatchObject(refusal("too-large"));
  expect(await table.join("0", SPECTATOR)).toBeUndefined();
  expect(await table.join("ann", await seat("Ann"))).toBeUndefined();
});

test("a table leaves memory once it is idle and nobody is connected", async () => {
  const { ports } = await withWizard();
  const registry = createTableRegistry(ports);
  const table = registry.table("t");
  const afterIdling = async () => {
    ports.timeMs += IDLE_MS;
    await registry.beat();
    return registry.table("t");
  };
  await table.join("dm", THE_DM);
  expect(await afterIdling()).toBe(table);
  await table.leave("dm");
  expect(await afterIdling()).not.toBe(table);
  expect(await hpAt(registry.table("t"))).toBe(500);
});

test("a rewind's preview lists the lines that would go and come back, and stores nothing", async () => {
  const { ports, table, send } = await withWizard();
  const chat = { type: "say", text: "Ouch" };
  for (const draft of [hurt, hurt, { type: "rewind", to: 2 }, chat, ...Array(101).fill(hurt)]) await send(draft);
  const rewinding = (to) => table.read((head) => preview(head, THE_DM, { id: "", type: "rewind", to }));
  const { basedOn, view, struck, restored } = await rewinding(4);
  expect([basedOn, view.characters.val.hp.now]).toEqual([107, 498]);
  expect([struck.lines.length, struck.lines[0].seq, struck.more]).toEqual([100, 8, true]);
  expect(restored).toMatchObject({ lines: [{ seq: 3 }, { seq: 4 }], more: false });
  expect(await rewinding(106)).toMatchObject({ struck: { lines: [{ seq: 107 }] }, restored: { lines: [] } });
  expect(await ports.store.head("t")).toBe(107);
});

test("a repeated id gets its first answer on any node, even when the command would now be refused", async () => {
  const one = await withWizard();
  const other = await testGame(testPorts(one.ports.store));
  const retire = { id: "once", type: "retire", character: "val" };
  await other.view();
  const first = await one.send(retire);
  expect(await one.send({ ...retire, id: "twice" })).toHaveProperty("refusal");
  expect([first.seq, await one.send(retire), await other.send(retire)]).toEqual([3, first, first]);
});

test("a die that shows no whole number stores nothing", async () => {
  const { ports, send } = await withWizard();
  ports.rollDie = () => 1.5;
  expect(await send({ type: "roll", notation: "1d6" })).toMatchObject(refusal("invalid"));
  expect([await ports.store.head("t"), ports.faults.length]).toEqual([2, 1]);
});
