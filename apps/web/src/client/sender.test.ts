import { refuse } from "@dweomer/events/refusal";
import { expect, onTestFinished, test, vi } from "vitest";
import { createStore } from "../ui/store";
import { freshId } from "./fresh-id";
import { createOutbox } from "./outbox";
import { createSender } from "./sender";

const cast = { type: "cast", character: "valniss", spell: "Sleep" } as const;
const needsRoll = {
  refusal: { code: "needs-roll", message: "Roll.", roll: { key: "valniss/check", label: "Check", sides: 20 } },
};
const forceable = { refusal: { code: "busy", message: "Valniss is asleep.", forceable: true } };
const stale = refuse("stale", "It was rewound.");
const valniss = { name: "Valniss", activity: "idle" };
const view = { seq: 7, clock: 0, characters: { valniss, orla: { name: "Orla", activity: "sleeping" } } };

function given(answers, { connected = true, stored = createStore([]), ...ports } = {}) {
  const sent = [];
  const state = createStore({ connected, view });
  const deliver = async (command) => answers[sent.push(command) - 1];
  const outbox = createOutbox({ state, deliver }, { read: stored.get, write: stored.set });
  const tell = vi.fn(async () => true);
  const sender = createSender({
    outbox,
    view: () => state.get().view,
    askFace: vi.fn(),
    tell,
    isOutboxCovered: () => true,
    mayForce: false,
    ...ports,
  });
  const send = (draft, id = freshId()) => sender.send(draft, id);
  const connect = (changes = {}) => state.set({ connected: true, view: { ...view, ...changes } });
  return { sent, stored, outbox, tell, send, connect, resume: sender.resume };
}

test("a command carries the seq that its sender saw, and chat carries none", async () => {
  const { send, sent } = given([{ seq: 8 }, { seq: 9 }]);
  await send(cast);
  await send({ type: "say", text: "Wait!" });
  expect(sent.map(({ basedOn }) => basedOn)).toEqual([7, undefined]);
});

test("real dice are asked for in turn, until the rest are left to the server", async () => {
  const faces = [4, 17, "rest"];
  const { send, sent } = given([needsRoll, needsRoll, needsRoll, { seq: 8 }], { askFace: async () => faces.shift() });
  expect(await send(cast)).toEqual({ seq: 8 });
  expect(sent.at(-1)).toMatchObject({ rolls: { "valniss/check": [4, 17] }, rollRest: "own" });
});

test.each([
  [[4, 17], ["I gave up “Valniss: cast Sleep” after rolling 4 and 17."]],
  [[], []],
])("a player who closes the keypad after %j tells the table %j", async (faces, said) => {
  const answers = [...faces.map(() => needsRoll), needsRoll, { seq: 8 }];
  const { send, sent, outbox } = given(answers, { askFace: async () => faces.shift() });
  await send(cast);
  await vi.waitFor(() => expect(outbox.moves.get()).toEqual([]));
  expect(sent.filter(({ type }) => type === "say").map(({ text }) => text)).toEqual(said);
});

test("a move that waited is no longer shown as waiting while its real dice are asked for", async () => {
  const askFace = vi.fn(() => new Promise(() => {}));
  const { send, outbox, connect } = given([needsRoll], { connected: false, askFace });
  void send(cast);
  expect(outbox.moves.get()).toMatchObject([{ late: true }]);
  connect();
  await vi.waitFor(() => expect(askFace).toHaveBeenCalled());
  expect(outbox.moves.get()).toMatchObject([{ late: false }]);
});

test("closing the keypad gives the command up without a complaint", async () => {
  const { send, sent, tell, stored } = given([needsRoll]);
  expect(await send(cast)).toBe(needsRoll);
  expect([sent.length, tell.mock.calls, stored.get()]).toEqual([1, [], []]);
});

test("only the DM is offered a way past a rule", async () => {
  const player = given([forceable]);
  expect(await player.send(cast)).toBe(forceable);
  expect(player.tell.mock.calls).toEqual([["Valniss is asleep."]]);

  const dm = given([forceable, { seq: 8 }], { mayForce: true });
  expect(await dm.send(cast)).toEqual({ seq: 8 });
  expect(dm.sent[1]).toEqual({ ...dm.sent[0], force: true });
});

test("a command cut short by a reload is sent again as it was, and cannot be withdrawn", async () => {
  const before = given([new Promise(() => {})]);
  void before.send(cast, "first");
  const after = given([stale], { stored: before.stored, connected: false });
  after.resume();
  after.outbox.withdraw("first");
  after.connect({ seq: 12 });
  await vi.waitFor(() => expect(after.tell).toHaveBeenCalled());
  expect(after.sent).toEqual(before.sent);
  expect(before.stored.get()).toEqual([]);
});

test.each([
  ["a cast", cast, cast],
  ["a cast begun phase by phase", cast, { ...cast, type: "activate" }],
  [
    "monsters with a fresh id",
    { type: "add-monsters", character: "a1", name: "Orc", hp: 4 },
    { type: "add-monsters", character: "b2", name: "Orc", hp: 4 },
  ],
])("a waiting move is not made twice: %s", async (_, first, again) => {
  const { send, sent, connect } = given([{ seq: 8 }, { seq: 9 }], { connected: false });
  const waiting = send(first);
  expect(await send(again)).toMatchObject({ refusal: { message: expect.stringContaining("already waiting") } });
  connect();
  await waiting;
  expect(sent).toHaveLength(1);
  expect(await send(again)).toEqual({ seq: 9 });
});

test("different moves wait together, and each is sent only when the one before is answered", async () => {
  let answerFirst = (_answer) => {};
  const first = new Promise((resolve) => {
    answerFirst = resolve;
  });
  const { send, sent, outbox, connect } = given([first, { seq: 9 }, { seq: 10 }], { connected: false });
  const drafts = [cast, { ...cast, spell: "Web" }, { ...cast, character: "orla" }];
  const answers = Promise.all(drafts.map((draft) => send(draft)));
  connect();
  await vi.waitFor(() => expect(outbox.moves.get().map(({ sent }) => sent)).toEqual([true, undefined, undefined]));
  answerFirst({ seq: 8 });
  await answers;
  expect(sent).toMatchObject(drafts);
  expect(outbox.moves.get()).toEqual([]);
});

test("a withdrawn move is answered at once, and is never sent", async () => {
  const { send, sent, outbox, stored, tell, connect } = given([{ seq: 8 }], { connected: false });
  const withdrawn = send(cast, "first");
  outbox.withdraw("first");
  expect(await withdrawn).toHaveProperty("refusal");
  expect([stored.get(), tell.mock.calls]).toEqual([[], []]);
  connect();
  await send(cast, "second");
  expect(sent.map(({ id }) => id)).toEqual(["second"]);
});

test("a waiting move survives a rewind that left its character alone", async () => {
  const { send, sent, connect } = given([stale, { seq: 9 }], { connected: false });
  const waiting = send(cast);
  connect({ seq: 8, characters: { orla: { name: "Orla", activity: "idle" }, valniss: { ...valniss } } });
  expect(await waiting).toEqual({ seq: 9 });
  expect(sent[1]).toEqual({ ...sent[0], basedOn: 8 });
});

test.each([
  ["its character", { characters: { valniss: { ...valniss, activity: "sleeping" } } }],
  ["the clock", { clock: 60 }],
  ["the fight", { combat: { round: 1 } }],
])("a waiting move is refused by name if a rewind changed %s, and can be made again", async (_, changes) => {
  const { send, tell, outbox, connect } = given([stale], { connected: false });
  const waiting = send(cast);
  connect({ seq: 8, ...changes });
  expect(await waiting).toBe(stale);
  expect(tell.mock.calls).toEqual([["“Valniss: cast Sleep” was not done. It was rewound."]]);
  expect(outbox.moves.get()).toMatchObject([{ refused: "It was rewound." }]);
  expect(outbox.isWaiting(cast)).toBe(false);
});

test("a late refusal that is in sight is told only in the outbox, until the move is made again", async () => {
  const { send, tell, outbox, connect } = given([forceable, { seq: 8 }], {
    connected: false,
    isOutboxCovered: () => false,
  });
  const waiting = send(cast);
  connect();
  await waiting;
  expect(outbox.moves.get()).toMatchObject([{ refused: "Valniss is asleep." }]);
  await send(cast);
  expect([outbox.moves.get(), tell.mock.calls]).toEqual([[], []]);
});

test("a move that is about no character is never carried across a rewind", async () => {
  const { send, sent, connect } = given([stale], { connected: false });
  const waiting = send({ type: "advance", minutes: 10 });
  connect({ seq: 8 });
  expect([await waiting, sent.length]).toEqual([stale, 1]);
});

test("a move that cannot be saved waits with the server's reason, and is sent again", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { send, sent, outbox } = given([refuse("unavailable", "The disk is full."), undefined, { seq: 8 }]);
  const answer = send(cast);
  await vi.advanceTimersByTimeAsync(0);
  expect(outbox.moves.get()).toMatchObject([{ delayed: "The disk is full." }]);
  await vi.runAllTimersAsync();
  expect(await answer).toEqual({ seq: 8 });
  expect(sent).toEqual([sent[0], sent[0], sent[0]]);
});

test("a move to a stopped table is refused with the reason, and not sent again", async () => {
  const stopped = { refusal: { code: "unavailable", message: "This table is stopped.", stopped: true } };
  const { send, sent, stored, tell } = given([stopped, { seq: 8 }]);
  expect(await send(cast)).toBe(stopped);
  expect([sent.length, stored.get(), tell.mock.calls]).toEqual([1, [], [["This table is stopped."]]]);
});
