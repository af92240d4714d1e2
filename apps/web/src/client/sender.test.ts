import { refuse } from "@dweomer/events/refusal";
import { expect, test, vi } from "vitest";
import { createStore } from "../ui/store";
import { createSender } from "./sender";

const cast = { type: "cast", character: "valniss", spell: "Sleep" } as const;
const needsRoll = {
  refusal: { code: "needs-roll", message: "Roll.", roll: { key: "valniss/check", label: "Check", sides: 20 } },
};
const forceable = { refusal: { code: "busy", message: "Valniss is asleep.", forceable: true } };

function given(answers, ports = {}) {
  const sent = [];
  const held = createStore([]);
  const outbox = { read: held.get, write: held.set };
  const tell = vi.fn(async () => true);
  const deliver = async (command) => answers[sent.push(command) - 1];
  const sender = createSender({ deliver, seq: () => 7, outbox, askFace: vi.fn(), tell, mayForce: false, ...ports });
  return { sent, outbox, tell, resume: sender.resume, send: (draft) => sender.send(draft, () => {}) };
}

test("a command carries the seq that its sender saw, and chat carries none", async () => {
  const { send, sent } = given([{ seq: 8 }, { seq: 9 }]);
  await send(cast);
  await send({ type: "say", text: "Wait!" });
  expect(sent.map(({ basedOn }) => basedOn)).toEqual([7, undefined]);
  expect(sent[0].id).not.toBe(sent[1].id);
});

test("real dice are asked for in turn, until the rest are left to the server", async () => {
  const faces = [4, 17, "rest"];
  const { send, sent } = given([needsRoll, needsRoll, needsRoll, { seq: 8 }], { askFace: async () => faces.shift() });
  expect(await send(cast)).toEqual({ seq: 8 });
  expect(sent.at(-1)).toMatchObject({ rolls: { "valniss/check": [4, 17] }, rollRest: true });
});

test("closing the keypad gives the command up without a complaint", async () => {
  const { send, sent, tell, outbox } = given([needsRoll]);
  expect(await send(cast)).toBe(needsRoll);
  expect([sent.length, tell.mock.calls, outbox.read()]).toEqual([1, [], []]);
});

test("only the DM is offered a way past a rule", async () => {
  const player = given([forceable]);
  expect(await player.send(cast)).toBe(forceable);
  expect(player.tell.mock.calls).toEqual([["Valniss is asleep."]]);

  const dm = given([forceable, { seq: 8 }], { mayForce: true });
  expect(await dm.send(cast)).toEqual({ seq: 8 });
  expect(dm.sent[1]).toEqual({ ...dm.sent[0], force: true });
});

test("a command cut short by a reload is sent again as it was", async () => {
  const before = given([new Promise(() => {})]);
  void before.send(cast);
  const after = given([refuse("stale", "History was rewound.")], { outbox: before.outbox, seq: () => 12 });
  after.resume();
  await vi.waitFor(() => expect(after.tell).toHaveBeenCalledWith("History was rewound."));
  expect(after.sent).toEqual(before.sent);
  expect(before.outbox.read()).toEqual([]);
});
