import { expect, test } from "vitest";
import { SPECTATOR, THE_DM } from "../../audience/secrets/seen-moment";
import { recapMarkdown } from "../../index";
import { recap } from "../../testing/reading";
import { orlaAt } from "../../testing/spell-point-wizard";

// The faces on the row for −1.
const REBOUNDS = { effect: 1, backlash: 6 };
const HALVED = { effect: 3, backlash: 6 };
const WORKS = { effect: 5, backlash: 6 };

function oneShort(spell, level, fields = {}) {
  const orla = orlaAt({ negativeMana: true }, { spells: [{ name: spell, level }], mana: level - 1, ...fields });
  orla.table.rollDie = (sides) => sides;
  return orla;
}

function sixthsOf({ outcomes }, keyOf) {
  const sixths = {};
  for (const outcome of outcomes) sixths[keyOf(outcome)] = (sixths[keyOf(outcome)] ?? 0) + 6 * outcome.chance;
  return Object.fromEntries(Object.entries(sixths).map(([key, count]) => [key, Math.round(count)]));
}

test("SP9: far below 0 the odds say that it works once in six, and that a score is lost four times", () => {
  const orla = orlaAt({ negativeMana: true }, { mana: 0 });
  orla.adjust({ armour: 12 });
  const odds = orla.forecast("Ice Storm");
  expect(sixthsOf(odds, ({ works, twist }) => twist ?? works)).toEqual({ true: 1, rebounded: 5 });
  expect(sixthsOf(odds, ({ works }) => works)).toEqual({ true: 1, false: 5 });
  expect(sixthsOf(odds, ({ harm, fate }) => harm ?? fate)).toEqual({ score: 4, dead: 1, unconscious: 1 });
  expect(orla.way("Ice Storm").risk).toBe("Takes mana to −16, and risks a backlash that can kill");
});

test("SP9: half strength and the loss of the wits have odds of their own", () => {
  const odds = orlaAt({ negativeMana: true }, { mana: 0 }).forecast("Ice Storm");
  expect(sixthsOf(odds, ({ works, twist }) => twist ?? works)).toEqual({ rebounded: 3, false: 1, halved: 1, true: 1 });
  expect(sixthsOf(odds, ({ harm, fate }) => harm ?? fate)).toEqual({ score: 2, wits: 1, unconscious: 3 });
});

test("SP9: a score of 1 is not at stake", () => {
  const odds = orlaAt({ negativeMana: true }, { mana: 0, abilities: { wis: 1 } }).forecast("Ice Storm");
  expect(sixthsOf(odds, ({ harm }) => harm).score).toBe(1);
});

test.each([
  [WORKS, undefined, "Orla releases Web, spending 2 mana.", "(*Web*) and", undefined],
  [
    HALVED,
    "halved",
    "Orla releases Web (at half strength), spending 2 mana.",
    "(*Web*; 1 at half strength)",
    undefined,
  ],
  [
    REBOUNDS,
    "rebounded",
    "Orla releases Web (turned on its caster), spending 2 mana.",
    "(*Web*; 1 turned on its caster)",
    "Orla's spell rebounds",
  ],
])("SP9: the card, the log and the recap tell the same of %j", async (faces, twist, line, recapped, mark) => {
  const orla = oneShort("Web", 2);
  orla.cast("Web", { push: true }, faces);
  expect(orla.view.lastCast).toEqual({ spell: "Web", outcome: "released", twist, paid: { mana: 2 } });
  expect([orla.table.told(), orla.table.line().mark?.label]).toEqual([line, mark]);
  expect(recapMarkdown(await recap(orla.table))).toContain(recapped);
});

test("SP9: the party does not learn how a masked caster's spell went wrong", async () => {
  const [rebounded, worked] = await Promise.all(
    [REBOUNDS, WORKS].map(async (faces) => {
      const { table } = oneShort("Web", 2, { visibility: "masked" });
      table.send({
        type: "cast",
        character: "orla",
        spell: "Web",
        push: true,
        rolls: { "orla/effect": [faces.effect] },
        rollRest: true,
      });
      return [table.view("party"), table.line(SPECTATOR), table.events(SPECTATOR), await recap(table, SPECTATOR)];
    }),
  );
  expect(rebounded).toEqual(worked);
});

test("SP9: losing a score or the wits is a close call", async () => {
  const calls = [1, 3].map(async (backlash) => {
    const orla = orlaAt({ negativeMana: true }, { mana: 0 });
    orla.cast(
      "Ice Storm",
      { push: true },
      { effect: 6, backlash, ...(backlash === 3 && { duration: [1, 2], wits: 2 }) },
    );
    return (await recap(orla.table, THE_DM)).closeCalls.length;
  });
  expect(await Promise.all(calls)).toEqual([1, 1]);
});

test.each([
  ["Cure Light Wounds", WORKS, 7],
  ["Cure Light Wounds", HALVED, 3],
  ["Cure Light Wounds", REBOUNDS, 0],
  ["Heal", HALVED, 10],
  ["Heal", REBOUNDS, 0],
])("SP9: %s, on %j, heals %i", (spell, faces, healed) => {
  const orla = oneShort(spell, 1);
  const bram = orla.table.add({ name: "Bram", wounds: { now: 9 } });
  orla.table.rollDie = () => 7;
  orla.cast(spell, { push: true, target: "bram", rollRest: true }, faces);
  expect(bram.hp.now).toBe(9 + healed);
  expect(orla.table.told().includes("on Bram")).toBe(faces !== REBOUNDS);
});

test("SP9: what runs on the card after a rebound is not the spell that was meant", () => {
  const orla = oneShort("Shield", 1);
  orla.cast("Shield", { push: true }, REBOUNDS);
  expect(Object.values(orla.view.effects)).toEqual([{ name: "Shield (rebounded)", endsAt: 8 * 3600 + 50 * 60 }]);
});
