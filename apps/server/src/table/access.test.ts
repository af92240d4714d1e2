import { LIMITS } from "@dweomer/events";
import { expect, onTestFinished, test, vi } from "vitest";
import { entryPage, viewAt } from "../reads/history";
import { exportTable } from "../table-file/export";
import { importTable } from "../table-file/import";
import { refusal, wizard, wordsOf } from "../testing/game";
import { SPECTATOR, THE_DM, testGame, testPorts } from "../testing/table";
import { createLiveTable } from "./live-table";

const chat = { type: "say", text: "Hello" };
const lastSent = (ports, connection) => JSON.parse(ports.sent[connection].at(-1));

function within(turns, { store }) {
  const { append } = store;
  store.append = (...batch) => (turns-- > 0 ? append(...batch) : Promise.reject(new Error("It tries without end.")));
}

test("a command for a table that is gone from the store is refused, and does not bring it back", async () => {
  const { ports, send, table } = await testGame();
  await ports.store.remove("t");
  within(5, ports);
  expect(await send(chat)).toMatchObject(refusal("not-found"));
  expect(await table.takeSeat("Ann")).toMatchObject(refusal("not-found"));
  expect([await ports.store.head("t"), ports.faults]).toEqual([0, []]);
});

test("when the store has lost its newest entries, everyone gets its view and play goes on from there", async () => {
  const [{ ports, send, table }, replica] = [await testGame(), await testGame()];
  await send(wizard("val"));
  await table.join("dm", THE_DM);
  ports.store = replica.ports.store;
  within(5, ports);
  expect(await send(chat)).toMatchObject({ seq: 2 });
  expect(ports.sent.dm.slice(-2).map(JSON.parse)).toMatchObject([
    ["view", { seq: 1 }],
    ["update", { seq: 2 }],
  ]);
});

test("a removed seat's characters go to the DM, also after a rewind or an amendment, and its lines keep its name", async () => {
  const { play, send, seat, view, lines } = await testGame();
  const ann = await seat("Ann");
  const first = await play({ type: "advance", minutes: 5 });
  const added = await play(wizard("val"), ann);
  await play({ type: "roll", notation: "1d6" }, ann);
  await play({ type: "remove-seat", seat: ann.seat });
  const owners = async () => Object.values((await view()).characters).map(({ owner }) => owner);
  expect(await owners()).toEqual([undefined]);
  await play({ type: "amend", entry: first, strike: true });
  expect(await owners()).toEqual([undefined]);
  expect(wordsOf((await lines()).at(-1))).toMatch(/^Ann rolls/);
  await play({ type: "rewind", to: added });
  expect(await owners()).toEqual([undefined]);
  expect(await view()).toMatchObject({ formerSeats: { [ann.seat]: { name: "Ann" } } });
  expect(await send(chat, ann)).toMatchObject(refusal("forbidden"));
  expect(await send(wizard("orla", { owner: ann.seat }))).toMatchObject(refusal("not-found"));
  expect(await send({ ...chat, to: ann.seat })).toMatchObject(refusal("not-found"));
});

test("a table seats 50, not counting removed seats, and nobody while it is closed", async () => {
  const { table, play, seat } = await testGame();
  const { seat: first } = await seat("Ann");
  for (let count = 1; count < LIMITS.seats; count++) await seat("Bo");
  expect((await table.takeSeat("Cy")).refusal.message).toContain("50 seats");
  await play({ type: "remove-seat", seat: first });
  await play({ type: "close-table" });
  await play({ type: "rewind", to: 1 });
  expect(await table.takeSeat("Cy")).toMatchObject(refusal("forbidden"));
  await play({ type: "reopen-table" });
  expect(await table.takeSeat("Cy")).toHaveProperty("key");
});

test.each([
  ["a heartbeat", ({ table }) => table.beat()],
  ["a read", ({ view }) => view()],
  ["a refusal", ({ send }) => send({ type: "wake", characters: ["nobody"] })],
  ["an update", ({ send }) => send(chat)],
])("a server that never heard of a renewal hangs up on the old key before %s", async (_, act) => {
  const one = await testGame();
  const other = await testGame(testPorts(one.ports.store));
  await other.table.join("thief", THE_DM, "key1");
  const dismiss = vi.spyOn(other.ports, "dismiss");
  const sent = other.ports.sent.thief.length;
  await one.table.renew({ link: "dm" });
  await act(other);
  expect(dismiss).toHaveBeenCalledOnce();
  expect(other.ports.sent.thief).toHaveLength(sent + 1);
  expect(lastSent(other.ports, "thief")[1].refusal.message).toContain("replaced");
  expect(await other.table.command(THE_DM, { id: "late", ...chat }, "key1")).toMatchObject(refusal("forbidden"));
});

test("a full table can be managed, exported and imported, and goes on in a fresh log with the same keys", async () => {
  const real = { ...LIMITS };
  onTestFinished(() => Object.assign(LIMITS, real));
  Object.assign(LIMITS, { entries: 6, entriesForFreshLog: 5 });
  const { ports, table, play, send, seat, view } = await testGame();
  const [ann, bo] = [await seat("Ann"), await seat("Bo")];
  expect(await table.startFreshLog()).toMatchObject(refusal("invalid"));
  await play(wizard("val", { owner: ann.seat }));
  await play(wizard("lurker", { visibility: "hidden" }));
  await play({ type: "cast", character: "val", spell: "Fireball" });
  expect((await send(chat)).refusal).toEqual({ code: "too-large", message: expect.stringContaining("fresh log") });
  await play({ type: "remove-seat", seat: bo.seat });

  const { table: id } = await table.startFreshLog();
  expect(await table.startFreshLog()).toEqual({ table: id });
  expect(await view(SPECTATOR)).toMatchObject({ nextTable: id });
  expect(await send(chat)).toMatchObject(refusal("forbidden"));
  expect(await ports.store.grants(id)).toEqual(await ports.store.grants("t"));
  const fresh = createLiveTable(ports, id);
  const { characters, seats, clock } = await view();
  expect(await fresh.read((head) => viewAt(head, THE_DM))).toMatchObject({
    seq: 1,
    seats,
    clock,
    characters: JSON.parse(JSON.stringify(characters)),
  });
  expect(await fresh.command(ann, { id: "on", type: "cast", character: "val", spell: "Magic Missile" })).toMatchObject({
    seq: 2,
  });
  const seen = await fresh.read(async (head) => [
    await viewAt(head, ann),
    await entryPage(head, ann, { after: 0, limit: 9 }),
  ]);
  expect(JSON.stringify(seen)).not.toContain("lurker");

  for (const each of [table, fresh]) {
    const lines = [];
    for await (const line of await each.read(exportTable)) lines.push(Buffer.from(line));
    const imported = await importTable(ports, lines);
    expect(await ports.store.grants(imported.table)).toHaveLength(4);
  }
});

test("a table whose log cannot be read does not hold up another", async () => {
  const { ports, send } = await testGame();
  await ports.store.append("broken", 0, { entries: ["{"] });
  const broken = createLiveTable(ports, "broken").command(THE_DM, { id: "1", ...chat });
  expect(await Promise.all([broken, send(chat)])).toMatchObject([refusal("unavailable"), { seq: 2 }]);
});
