import { commandSchema } from "@dweomer/events";
import { expect, test, vi } from "vitest";
import { refusal, wizard } from "../testing/game";
import { SPECTATOR, THE_DM, testGame, testPorts } from "../testing/table";
import { createLiveTable } from "./live-table";
import { LONG_WORK } from "./long-work";

const IDS = Array.from({ length: 40 }, (_, index) => `mage${index}`);
const DOWNTIME = {
  type: "downtime",
  days: 10,
  plans: IDS.map((character) => ({ character, queue: [{ plan: "rest", days: 10 }] })),
};

/** A node that copies what its long work takes and gives, as a thread would, and notes each kind that it is asked for. */
function nodeOn(ports) {
  const asked = [];
  const copying = Object.entries(LONG_WORK).map(([name, work]) => [
    name,
    async (head, ...input) => {
      asked.push(name);
      return structuredClone(await work(head, ...structuredClone(input)));
    },
  ]);
  const table = createLiveTable(ports, "t", Object.fromEntries(copying));
  return { table, asked, send: (id, draft) => table.command(THE_DM, commandSchema.parse({ id, ...draft })) };
}

async function largeParty() {
  const game = await testGame();
  for (const id of IDS) await game.play(wizard(id, { visibility: id === "mage0" ? "hidden" : "open" }));
  return game;
}

test("an ordinary command stays on the thread, and a long one, its repeat and its undo leave it", async () => {
  const { ports } = await largeParty();
  const { asked, send } = nodeOn(ports);
  expect(await send("cast", { type: "cast", character: "mage1", spell: "Fireball" })).toHaveProperty("seq");
  expect(asked).toEqual([]);

  const answer = await send("long", DOWNTIME);
  expect(answer.events.length).toBeGreaterThan(400);
  expect(asked.splice(0)).toEqual(["decideCommand"]);
  expect(JSON.stringify(await send("long", DOWNTIME)).length).toBe(JSON.stringify(answer).length);
  expect(asked.splice(0)).toContain("recallCommand");
  expect(await send("undo", { type: "undo", entry: answer.seq })).toMatchObject({ seq: answer.seq + 1 });
  expect([asked, ports.faults]).toEqual([["decideCommand"], []]);
});

test("readers on either node are told of a long command just what the log says, and a cold load skips it", async () => {
  const { ports, lines, view } = await largeParty();
  const [one, other] = [nodeOn(ports), nodeOn(ports)];
  await one.table.join("dm", THE_DM);
  await one.table.join("tv", SPECTATOR);
  await other.table.join("far tv", SPECTATOR);
  await one.send("long", DOWNTIME);
  await other.table.hear("moved");
  expect(other.asked).toEqual(["followBatch"]);

  const updateTo = (name) => ports.sent[name].map(JSON.parse).find(([kind]) => kind === "update")[1];
  expect(updateTo("dm").lines).toEqual((await lines()).slice(-1));
  expect(updateTo("tv").lines).toEqual((await lines(SPECTATOR)).slice(-1));
  expect(updateTo("far tv")).toEqual(updateTo("tv"));
  expect(JSON.stringify(updateTo("tv"))).not.toContain("mage0");

  // The snapshot is written at the end of the turn.
  await new Promise(setImmediate);
  const reads = vi.spyOn(ports.store, "entries");
  const cold = await nodeOn(ports).table.read(({ table }) => table.game);
  expect(reads).not.toHaveBeenCalled();
  expect(cold).toEqual(await one.table.read(({ table }) => table.game));
  expect(cold.clock).toBe((await view()).clock);
});

test("the dice that fell before a command was handed over still stand", async () => {
  const ports = testPorts();
  const { play, lines } = await testGame(ports);
  const entry = await play({ type: "roll", notation: "1d1000" });
  await play(wizard("val"));
  for (let count = 0; count < 150; count++) await play({ type: "damage", character: "val", amount: 1 });
  const faces = [777, 1];
  ports.rollDie = () => faces.shift();
  const { asked, send } = nodeOn(ports);
  await send("again", { type: "amend", entry, reroll: true });
  expect(asked).toEqual(["decideCommand"]);
  expect((await lines()).find(({ origin }) => origin === entry).total).toBe(777);
});

test("a refusal of long work changes nothing", async () => {
  const { ports } = await largeParty();
  const head = await ports.store.head("t");
  const table = createLiveTable(ports, "t", { ...LONG_WORK, decideCommand: async () => refusal("too-large") });
  expect(await table.command(THE_DM, commandSchema.parse({ id: "long", ...DOWNTIME }))).toEqual(refusal("too-large"));
  expect(await ports.store.head("t")).toBe(head);
});
