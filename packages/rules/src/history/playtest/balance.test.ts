import { expect, test } from "vitest";
import { metered } from "../../engine/scene/work";
import { playDays } from "../../index";
import { SYSTEMS } from "../../systems";
import bloodDrain from "../../systems/written/examples/blood-drain.json";
import { balance } from "../../testing/playtesting";
import { TestTable, THE_DM } from "../../testing/test-table";
import { attemptSpell, MOST_ATTEMPTS, restedCaster } from "./day";
import { playDay, positionOf } from "./positions";
import { Sandbox } from "./sandbox";
import { seededDice } from "./seeded-dice";
import { settingOf } from "./setting";
import { spreadOf } from "./spread";

const abilities = { int: 15 };
const levelOf = (asked, table = new TestTable()) => balance(table, { abilities, levels: [5], ...asked }).levels[0];
const always = (mean) => ({ mean, least: mean, low: mean, high: mean, most: mean });

test("slots give 4 + 2 × 2 + 3 at level 5, all of which a full night gives back and a broken one does not", () => {
  expect(levelOf({ system: "slots" })).toEqual({
    level: 5,
    runs: 200,
    spellLevels: always(11),
    standard: 11,
    attempts: always(7),
    released: always(7),
    chances: { failure: 0, mishap: 0, unconsciousness: 0, death: 0 },
    regained: { fullNight: 1, brokenNight: 0 },
  });
});

test("ten spell points buy three different 3rd-level spells and a 1st", () => {
  expect(levelOf({ system: "spell-points", runs: 20 })).toMatchObject({
    spellLevels: always(10),
    attempts: always(4),
    standard: 11,
  });
});

test("a day ends after 30 attempts, and a score caps the spell level", () => {
  // Level 20 has 5 5 5 5 5 4 3 3 2 slots. Thirty attempts leave five of the 1st and two of the 2nd.
  expect(levelOf({ system: "slots", levels: [20], abilities: { int: 18 } }).spellLevels.mean).toBe(162 - 5 - 4);
  expect(levelOf({ system: "slots", levels: [20], abilities: { int: 9 } }).spellLevels.mean).toBe(5 * 10);
});

test("the table's house rules count, for the standard too", () => {
  const table = new TestTable({ edition: "bx" });
  expect(levelOf({ system: "slots" }, table)).toMatchObject({ spellLevels: always(2 + 4 + 3), standard: 9 });
});

test("a system with dice matches its exact odds", () => {
  const table = new TestTable();
  const caster = { class: "wizard", level: 5, system: "spirit" };
  const runs = 2_000;
  const { spellLevels, attempts, released, chances } = levelOf({ system: "spirit", runs }, table);
  // Each attempt costs the same whether or not it works, so a day is so many tries at one highest-level spell.
  const level = spellLevels.mean / released.mean;
  const wren = table.add({
    name: "Wren",
    abilities,
    casters: [{ ...caster, spells: [{ name: "Trial", level: Math.round(level) }] }],
  });
  const tries = wren.pools.spirit;
  const works = wren.forecast("Trial").outcomes.reduce((sum, each) => sum + (each.works ? each.chance : 0), 0);
  const error = (chance, count = 1) => 3 * Math.sqrt((count * chance * (1 - chance)) / runs);

  expect(attempts).toEqual(always(tries));
  expect(Math.abs(spellLevels.mean / level - tries * works)).toBeLessThan(error(works, tries));
  for (const [found, exact] of [
    [chances.failure, 1 - works ** tries],
    [chances.mishap, 1 - (19 / 20) ** tries],
  ]) {
    expect(Math.abs(found - exact)).toBeLessThan(error(exact) + 1 / runs);
  }
  expect(spellLevels.low).toBeLessThan(spellLevels.high);
});

test("a seed gives a level the same days, whatever else is asked", () => {
  const ask = (levels, seed) => balance(new TestTable(), { system: "spirit", levels, seed, runs: 6 }).levels.at(-1);
  expect(ask([2, 5], 3)).toEqual(ask([5], 3));
  expect(ask([5], 4)).not.toEqual(ask([5], 3));
});

test("every level is played once before any is played again", () => {
  const question = { system: "spirit", class: "wizard", levels: [3, 2, 1], runs: 1_000, seed: 1 };
  const { levels } = playDays(new TestTable().state, THE_DM, question);
  expect(levels.map(({ done }) => done > 0)).toEqual([true, true, true]);
  expect(levels.at(-1).done).toBe(1);
});

test("slots that 30 attempts left unspent are not taken for what a night gave back", () => {
  const { regained } = levelOf({ system: "slots", levels: [20], abilities: { int: 18 } });
  expect(regained).toEqual({ fullNight: 1, brokenNight: 0 });
});

test.each(SYSTEMS)("remembered days of $name are those that deciding every casting gives", (system) => {
  const setting = settingOf(new TestTable().state, THE_DM, system.id);
  const scores = { str: 12, dex: 12, con: 12, int: 15, wis: 15, cha: 12 };
  const caster = restedCaster(setting, { as: Object.keys(system.classes)[0], level: 3, abilities: scores });
  const { table, subject } = caster;
  const rested = positionOf(caster);
  for (let run = 0; run < 8; run += 1) {
    const roll = seededDice(run);
    const sandbox = new Sandbox(table, subject, ({ sides }) => roll(sides));
    const attempts = Array.from({ length: MOST_ATTEMPTS }, () => attemptSpell(sandbox) ?? []).flat();
    const worked = attempts.filter(({ misfortunes }) => !misfortunes.includes("failure"));
    expect(playDay(rested, seededDice(run))).toMatchObject({
      attempts: attempts.length,
      spellLevels: worked.reduce((sum, { level }) => sum + level, 0),
      misfortunes: new Set(attempts.flatMap(({ misfortunes }) => misfortunes)),
    });
  }
});

test("ten times the days take less than twice the work", () => {
  const workOf = (runs) => metered(1e9, () => levelOf({ system: "spirit", levels: [2], runs })).work;
  expect(workOf(2_000)).toBeLessThan(2 * workOf(200));
});

test("a system or a class that is not there is refused by name", () => {
  const ask = (asked) => balance(new TestTable(), { levels: [1], ...asked }).refusal;
  expect(ask({ system: "slot" })).toMatchObject({ code: "invalid", message: expect.stringContaining("slots") });
  expect(ask({ system: "spell-points", class: "priest" }).message).toBe("Spell points is for a wizard.");
});

test.each(SYSTEMS)(
  "every class of $name casts something by level 12, and a full night is worth no less than a broken one",
  (system) => {
    for (const as of Object.keys(system.classes)) {
      const { spellLevels, regained } = levelOf({
        system: system.id,
        class: as,
        levels: [12],
        runs: 5,
        abilities: { int: 15, wis: 15 },
      });
      expect(spellLevels.most, as).toBeGreaterThan(0);
      // A day that uses nothing up leaves a night nothing to give.
      if (regained) expect(regained.fullNight, as).toBeGreaterThanOrEqual(regained.brokenNight);
    }
  },
);

test("the band for luck leaves out the worst and the best tenth", () => {
  expect(spreadOf({ 0: 1, 2: 1, 10: 16, 12: 1, 26: 1 })).toEqual({ mean: 10, least: 0, low: 2, high: 12, most: 26 });
});

test("the caster has the tallies that are given, and the one under standard slots does without them", () => {
  const [unskilled, skilled] = [0, 9].map((magic) => levelOf({ system: bloodDrain, tallies: { magic }, runs: 5 }));
  expect([unskilled.spellLevels.mean, skilled.spellLevels.mean > 0, skilled.standard]).toEqual([0, true, 11]);
});
