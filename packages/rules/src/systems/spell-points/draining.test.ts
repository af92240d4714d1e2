import { expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { act, addWizard, formOf, orlaAt, readings, refusalOf, submit } from "../../testing/spell-point-wizard";

const spells = ["Transfer Mana", "Drain Mana", "Leech Mana"];

function duel(mana, theirs, options = {}) {
  const orla = orlaAt(options, { level: 12, mana, spells });
  return [orla, addWizard(orla.table, "Vex", { mana: theirs })];
}

function castAtVex(orla, spell, save, fields = {}, faces = {}) {
  orla.cast(spell, { target: "vex", rolls: { "vex/save": save, ...orla.rolls(faces) }, ...fields });
}

test.each([
  [24, 0, 5, 16, 5],
  [24, 0, undefined, 9, 12],
  [5, 0, 9, 0, 2],
  [24, 19, 5, 16, 20],
])("SP13: Transfer Mana from %i to %i, giving %s", (mana, theirs, power, left, theirsAfter) => {
  const [orla, vex] = duel(mana, theirs);
  orla.cast("Transfer Mana", { target: "vex", power });
  expect([orla.pools.mana, vex.pools.mana]).toEqual([left, theirsAfter]);
});

test.each([
  ["Drain Mana", 9, 20, 5, 8],
  ["Drain Mana", 10, 20, 5, 20],
  ["Leech Mana", 9, 20, 16, 8],
  ["Leech Mana", 9, 3, 7, 0],
  ["Leech Mana", 9, -2, 4, -2],
  ["Leech Mana", 10, 20, 4, 20],
])("SP13: %s against a save of %i and %i mana", (spell, save, theirs, left, theirsAfter) => {
  const [orla, vex] = duel(10, theirs);
  castAtVex(orla, spell, [save]);
  expect([orla.pools.mana, vex.pools.mana]).toEqual([left, theirsAfter]);
  expect(orla.table.told()).toContain(save < 10 ? "Vex is drained by a spell" : "Vex resists the drain");
});

test.each([
  [4, [9, 10], 20],
  [4, [9, 9], 8],
  [1, [], 20],
])("SP9: a drain with an effect of %i and saves of %j leaves %i", (effect, faces, theirs) => {
  const [orla, vex] = duel(4, 20, { negativeMana: true });
  castAtVex(orla, "Drain Mana", faces, { push: true }, { effect, backlash: 6 });
  expect(vex.pools.mana).toBe(theirs);
});

test("SP13: a mana spell asks for its target, and works from a scroll", () => {
  const [orla, vex] = duel(0, 20);
  expect(spells.map((spell) => orla.way(spell).asks.map(({ path }) => path[0]))).toEqual([
    ["target", "power"],
    ["target"],
    ["target"],
  ]);
  orla.send("give", { item: { id: "leech", type: "scroll", spell: "Leech Mana", level: 6 } });
  orla.send("cast", { scroll: "leech", target: "vex", rolls: { "vex/save": [1] } });
  expect([orla.pools.mana, vex.pools.mana]).toEqual([12, 8]);
});

test("SP13: a target without spell points is refused, unless that would betray a masked one", () => {
  const [orla] = duel(24, 20);
  const pike = orla.table.add({ name: "Pike" });
  expect(refusalOf(orla, "cast", { spell: "Drain Mana", target: "pike" })).toBe(
    "invalid: That target has no spell points.",
  );
  expect(orla.refused("cast", { spell: "Drain Mana", target: "orla" })).toBe("invalid");
  pike.adjust({ visibility: "masked" });
  orla.cast("Drain Mana", { target: "pike" });
  orla.cast("Transfer Mana");
  expect(orla.pools.mana).toBe(16);
});

test("SP13: another spell moves no mana", () => {
  const [orla, vex] = duel(24, 20);
  vex.cast("Web", { target: "orla" });
  expect(orla.pools.mana).toBe(24);
});

test.each([
  [[10], [], 2, 30],
  [[9, 9], [6, 5], 0, 19],
  [[9, 10], [6, 5], 0, 25],
])("SP13: a vampire gem, with saves of %j", (save, burst, mana, hp) => {
  const orla = orlaAt({}, { mana: 2 });
  submit(orla, "touch-vampire-gem", {}, orla.rolls({ save, burst }));
  expect([orla.pools.mana, orla.hp.now]).toEqual([mana, hp]);
});

test.each([
  [5, 12],
  [6, 10],
  [15, 8],
  [16, 6],
  [40, 4],
])("SP13: level %i saves on %i, and an empty pool bursts no gem", (level, target) => {
  const orla = orlaAt({}, { level, mana: 0 });
  act(orla, "touch-vampire-gem", undefined, { save: 1 });
  expect(readings(orla)).toEqual([`Save against spells: 1, needing ${target} or more. It fails.`]);
});

test("SP13: a vampire gem refuses a burst too large to roll, and the dead", () => {
  const orla = orlaAt({}, { mana: 1_001 });
  expect(orla.refused("act", { action: "touch-vampire-gem" })).toBe("too-large");
  orla.send("damage", { amount: 30 });
  expect(orla.refused("act", { action: "touch-vampire-gem" })).toBe("busy");
});

test("SP13: the DM drains several wizards in one entry, and a hidden one stays hidden", () => {
  const [orla, vex] = duel(24, 3);
  const [ada, imp] = [addWizard(orla.table, "Ada"), addWizard(orla.table, "Imp", { visibility: "hidden" })];
  orla.table.add({ name: "Pike" });
  expect(formOf(orla, "drain").fields.map(({ label }) => label)).toEqual(["Mana from each", "Ada", "Imp", "Vex"]);
  orla.send("sleep");
  submit(orla, "drain", { "Mana from each": 5, Vex: "vex", Imp: "imp" });
  expect([orla, vex, ada, imp].map(({ pools }) => pools.mana)).toEqual([19, 0, 20, 15]);
  expect(orla.table.told(SPECTATOR)).toBe(
    "Orla is drained by something nearby and now has 19 mana. Vex is drained by something nearby and now has 0 mana.",
  );
  expect(orla.refused("act", { action: "drain", values: { also: "pike" } })).toBe("invalid");
  expect(orla.refused("act", { action: "drain", values: { amount: 0 } })).toBe("invalid");
});

test("SP13: a drain takes the witching pool first, and all if it names no amount", () => {
  const orla = orlaAt({ witchingHour: "half" });
  orla.pass(960);
  act(orla, "drain", { amount: 6 });
  expect(orla.pools).toEqual({ witching: 0, mana: 19 });
  act(orla, "drain");
  expect(orla.pools.mana).toBe(0);
});

test.each(["drain", "touch-vampire-gem", "handle-staff", "break-staff", "set-pages"])(
  "C14: only the DM can %s",
  (action) => {
    const { table } = orlaAt();
    const player = table.seat("sam");
    const ada = addWizard(table, "Ada", { owner: "sam" });
    expect(table.refusal(ada.draft("act", { action }), player).code).toBe("forbidden");
  },
);
