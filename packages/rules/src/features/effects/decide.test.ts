import { expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { mage } from "../../testing/casters";
import { skirmish } from "../../testing/party";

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
  expect(table.told()).toBe("1 minute passes. Wren sees Shield end.");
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
  expect([table.told(), table.told(SPECTATOR)]).toEqual(["Orc is under Webbed for 3 minutes.", undefined]);
  orc.send("add-effect", { name: "Cursed", duration: "3" });
  orc.send("damage", { amount: 6 });
  orc.pass(3);
  expect(orc.view.effects).toEqual({ Cursed: { name: "Cursed", duration: "3" } });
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
