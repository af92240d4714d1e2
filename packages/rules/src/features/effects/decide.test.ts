import { expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { correct } from "../../testing/amending";
import { mage } from "../../testing/casters";
import { fight, roll, skirmish } from "../../testing/party";

const SPELLS = ["Shield", "Fly", "Fireball", "Armor", "Alarm"];
const left = ({ table, view }) =>
  Object.fromEntries(Object.entries(view.effects).map(([id, { endsAt }]) => [id, (endsAt - table.view().clock) / 60]));

test("C12: a released spell runs for its duration, and ends by the clock with a line in the log", () => {
  const { table, wren } = skirmish({}, SPELLS);
  wren.cast("Shield");
  expect(table.told()).toBe("Wren releases Shield, spending 5 mana.");
  wren.pass(34);
  wren.cast("Shield");
  expect(left(wren)).toEqual({ Shield: 1, "Shield 2": 35 });
  wren.pass(1);
  expect(table.told()).toBe("1 minute passes. Wren's Shield runs out.");
  expect(left(wren)).toEqual({ "Shield 2": 34 });
});

test("C12: an instant or lost spell leaves nothing running", () => {
  const { wren } = skirmish({}, SPELLS);
  wren.cast("Fireball");
  wren.send("activate", { spell: "Shield" });
  wren.send("interrupt");
  expect(wren.view.effects).toEqual({});
});

test("C12: text that cannot be read is shown as written, once, until the DM times or ends it", () => {
  const { table, theo, wren } = skirmish({}, SPELLS);
  wren.cast("Armor");
  wren.cast("Armor");
  expect(wren.view.effects).toEqual({ Armor: { name: "Armor", duration: "Special" } });
  expect(wren.refused("time-effect", { effect: "Armor" })).toBe("invalid");
  expect(table.refusal(wren.draft("time-effect", { effect: "Armor", seconds: 60 }), theo).code).toBe("forbidden");
  wren.send("time-effect", { effect: "Armor", seconds: 7_200 });
  expect([table.told(), left(wren)]).toEqual(["Wren has 2 hours of Armor left.", { Armor: 120 }]);
  table.send(wren.draft("end-effect", { effect: "Armor" }), theo);
  expect(wren.refused("end-effect", { effect: "Armor" })).toBe("not-found");
  expect(wren.refused("time-effect", { effect: "Armor", seconds: 1 })).toBe("not-found");
});

test("C12: a duration's dice are rolled with the release", () => {
  const { table, wren } = skirmish({ dice: "server" }, SPELLS);
  table.rollDie = () => 4;
  wren.cast("Fly");
  expect(left(wren)).toEqual({ Fly: 110 });
  expect(table.line().rolls).toMatchObject([{ label: "Duration of Fly", sides: 6, faces: [4] }]);
});

test("C12: real dice do not stop the release, and count from it whenever they are rolled", () => {
  const { wren } = skirmish({}, SPELLS);
  wren.cast("Fly");
  expect(wren.view.effects.Fly).toEqual({ name: "Fly", duration: "1 turn/level + 1d6 turns", unrolled: true });
  wren.pass(10);
  expect(wren.refused("time-effect", { effect: "Fly" })).toBe("needs-roll");
  wren.send("time-effect", { effect: "Fly" }, { "effect-duration": 2 });
  wren.cast("Fly", {}, { "effect-duration": 6 });
  expect(left(wren)).toEqual({ Fly: 80, "Fly 2": 130 });
});

test("C12: the DM can put an effect on anyone, and it outlives them", () => {
  const { table, orc } = skirmish();
  orc.send("add-effect", { name: "Webbed", duration: "3 rounds" });
  expect([table.told(), table.told(SPECTATOR)]).toEqual(["Orc is Webbed for 3 minutes.", undefined]);
  orc.send("add-effect", { name: "Cursed", duration: "3" });
  orc.send("damage", { amount: 6 });
  orc.pass(3);
  expect(orc.view.effects).toEqual({ Cursed: { name: "Cursed", duration: "3", byDm: true } });
});

test("C12: a paladin's spells last by his casting level", () => {
  const { table } = skirmish();
  const casters = [{ class: "paladin", level: 10, system: "slots", prepared: ["Protection From Evil"] }];
  const piers = table.add({ name: "Piers", casters });
  piers.cast("Protection From Evil");
  expect(left(piers)).toEqual({ "Protection From Evil": 6 });
});

test("a character's effects stop at the limit, and casting goes on", () => {
  const { wren } = skirmish({}, SPELLS);
  for (let count = 0; count < 100; count += 1) wren.send("add-effect", { name: "Itch" });
  expect(wren.refused("add-effect", { name: "Itch" })).toBe("too-large");
  wren.cast("Shield");
  expect(Object.keys(wren.view.effects)).toHaveLength(100);
});

test("C12: a spell that only the DM can time is shown once, beside others of its kind", () => {
  const wren = mage({ spells: ["Knock", "Charm Person", "Web"] });
  for (const spell of ["Web", "Knock", "Knock", "Charm Person"]) wren.cast(spell);
  expect(Object.keys(wren.view.effects)).toEqual(["Web", "Knock", "Charm Person"]);
});

test.each([
  ["Torch", "1h 30m", "Wren lights a torch, which burns for 1 hour 30 minutes.", "Wren's torch goes out."],
  ["Poisoned", "1.5 hours", "Wren is Poisoned for 1 hour 30 minutes.", "Wren is no longer Poisoned."],
  ["Speed", "1 hour 30 minutes", "Wren gains Speed for 1 hour 30 minutes.", "Wren's Speed runs out."],
])("C12: %s for %s begins and ends in a player's words", (name, duration, begins, ends) => {
  const { table, wren } = skirmish();
  wren.send("add-effect", { name, duration });
  expect(table.told()).toBe(begins);
  wren.pass(90);
  expect(table.told()).toBe(`1 hour 30 minutes pass. ${ends}`);
});

test("C12: the line says when a duration was not read", () => {
  const { table, wren } = skirmish();
  wren.send("add-effect", { name: "Gloom", duration: "2 bells" });
  expect(table.told()).toBe("Wren gains Gloom until it is ended (the clock cannot count “2 bells”).");
});

test("C12: a player ends only what their own character began, and the line says that it was cut short", () => {
  const { table, theo, wren } = skirmish({}, SPELLS);
  wren.cast("Shield");
  wren.send("add-effect", { name: "Shield", duration: "1 hour" });
  expect(table.refusal(wren.draft("end-effect", { effect: "Shield 2" }), theo)).toEqual({
    code: "forbidden",
    message: "The DM put Shield on Wren, so only the DM can end it.",
  });
  table.send(wren.draft("end-effect", { effect: "Shield" }), theo);
  expect(table.told()).toBe("Wren's Shield is cut short.");
});

test("C12: an effect that ends in a downtime has its line", () => {
  const { table, wren } = skirmish();
  wren.send("add-effect", { name: "Gloom", duration: "2 days" });
  table.send({ type: "downtime", days: 3, plans: [{ character: "wren", queue: [] }] });
  expect(table.told()).toContain("Wren's Gloom runs out.");
});

/** Wren has declared a spell that lasts one round. */
function warding(castingTime = "0", options = undefined) {
  const party = fight(options, [{ name: "Ward", level: 1 }]);
  const ward = { name: "Ward", list: "wizard", level: 1, castingTime, duration: "1 round" };
  party.table.send({ type: "add-spells", spells: [ward] });
  party.wren.send("activate", { spell: "Ward" });
  return { ...party, runs: () => "Ward" in party.wren.view.effects };
}

test.each([
  ["2e", { wren: 1, orc: 3, orla: 6 }],
  ["bx", { wren: 6, orc: 5, orla: 2 }],
])("C12: in %s, one begun in a fight ends on the same count of a later round", (edition, second) => {
  const { table, wren, runs } = warding("0", { edition, initiative: "character" });
  roll(table, { wren: 4, orla: 4, orc: 4 });
  wren.send("release");
  table.send({ type: "end-round" });
  roll(table, second);
  table.send({ type: "end-turn", characters: ["wren"] });
  expect(wren.view.effects.Ward).toMatchObject({ endsAt: table.view().clock, count: 4 });
  table.send({ type: "end-turn", characters: ["orc"] });
  expect([runs(), table.told()]).toEqual([false, "Orc is done for the round. Wren's Ward runs out."]);
  expect(table.line().quiet).toBeUndefined();
});

test.each(["end-round", "end-combat"])("C12: it does not outlast an %s that skips its count", (type) => {
  const { table, wren, runs } = warding();
  roll(table, { wren: 4, orla: 4, orc: 4 });
  wren.send("release");
  table.send({ type: "end-round" });
  expect(runs()).toBe(true);
  table.send({ type });
  expect(runs()).toBe(false);
});

test.each([true, false])("C12: after a long casting it lasts the whole next round (by hand: %s)", (byHand) => {
  const { table, wren, runs } = warding("1 round");
  roll(table, { wren: 1, orla: 4, orc: 4 });
  if (byHand) wren.send("release");
  table.send({ type: "end-round" });
  roll(table, { wren: 1, orla: 4, orc: 4 });
  table.send({ type: "end-turn", characters: ["wren", "orla", "orc"] });
  expect(runs()).toBe(true);
  table.send({ type: "end-round" });
  expect(runs()).toBe(false);
});

test("C12: a hidden fighter's turn does not hold an effect up, and the DM's effect takes the count in play", () => {
  const { table, wren, orc } = fight();
  orc.adjust({ visibility: "hidden" });
  roll(table, { wren: 5, orla: 9, orc: 1 });
  wren.send("add-effect", { name: "Stunned", duration: "1 round" });
  table.send({ type: "end-round" });
  roll(table, { wren: 9, orla: 3, orc: 1 });
  table.send({ type: "end-turn", characters: ["orla"] });
  expect(table.told(SPECTATOR)).toBe("Orla is done for the round. Wren is no longer Stunned.");
});

test("C12: an effect's count follows a correction of the initiative", () => {
  const { table, wren } = warding();
  const { seq } = roll(table, { wren: 4, orla: 4, orc: 4 });
  wren.send("release");
  correct(table, seq, { rolls: wren.rolls({ initiative: 8 }) });
  expect(wren.view.effects.Ward.count).toBe(8);
});

test("C12: where a stored entry does not say whose an effect is, only a spell's is the player's to end", () => {
  const { table, wren } = skirmish({}, SPELLS);
  for (const draft of [wren.draft("cast", { spell: "Shield" }), wren.draft("add-effect", { name: "Poison" })]) {
    const { events } = table.decide({ id: "old", ...draft }).entry;
    table.append("dm", { rolls: [], events: events.map(({ byDm: _byDm, ...event }) => event) });
  }
  expect(Object.values(wren.view.effects).map(({ byDm }) => byDm)).toEqual([undefined, true]);
});

test("C12: a duration can be a formula, and one that cannot be worked out refuses the casting", () => {
  const { table, wren } = skirmish({}, SPELLS);
  const lasting = (name, level, duration) => ({ name, level, list: "wizard", duration });
  const spells = [lasting("Shield", 1, "(level/3)d4 rounds"), lasting("Fly", 3, "1/(level-7) turns")];
  table.send({ type: "add-spells", spells });
  wren.cast("Shield", {}, { "effect-duration": [3, 4] });
  expect(left(wren)).toEqual({ Shield: 7 });
  expect(table.refusal(wren.draft("cast", { spell: "Fly" })).message).toBe(
    "“1/(level-7) turns” cannot be worked out. The formula divides by zero.",
  );
});
