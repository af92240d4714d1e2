import fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "../dice/dice";
import { readDice } from "../formula/dice-text";
import { rollFormula } from "../formula/roll";
import { OutOfWork, withinWork } from "../scene/work";
import { everyBranch, TooManyWays } from "./branching";

function roll(text, source, rolling = {}) {
  const formula = typeof text === "string" ? readDice(text) : text;
  return rollFormula(formula, undefined, {
    dice: new Dice("wren", source, () => {}),
    purpose: "casting",
    label: "Casting",
    ...rolling,
  });
}

function tally(branches) {
  const odds = new Map();
  for (const { chance, result } of branches) odds.set(String(result), chance + (odds.get(String(result)) ?? 0));
  return odds;
}

const forecast = (text, rule) => everyBranch((source) => rule(roll(text, source)), 5_000);

/** Every ordering of the faces, one die at a time. */
const everyOrdering = (text, rule) =>
  everyBranch((source) => rule(roll(text, ({ sides }) => source({ sides, outcome: (face) => face }))));

const READINGS = {
  total: ({ total }) => total,
  natural: ({ natural }) => natural,
  highest: ({ highest }) => highest,
  lowest: ({ lowest }) => lowest,
  matches: ({ matches }) => matches,
  dice: ({ dice }) => dice,
  high: (rolled) => rolled.count(3, 6),
  ones: (rolled) => rolled.count(1, 1),
};

test("whatever is read of a roll, and in whatever order, its odds are those of every ordering of its dice", () => {
  const text = fc.constantFrom(
    "d6",
    "3d4",
    "4d3kh2",
    "3d4kl1",
    "4d3dl1",
    "3d3dh1",
    "2d3+d4",
    "(d3)d3-1",
    "(2d4+1)/2",
    "(d2-1)d4",
  );
  const reads = fc.array(fc.constantFrom(...Object.keys(READINGS)), { minLength: 1, maxLength: 3 });
  const property = fc.property(text, reads, (dice, names) => {
    const rule = (rolled) => names.map((name) => READINGS[name](rolled));
    const [odds, expected] = [tally(forecast(dice, rule)), tally(everyOrdering(dice, rule))];
    expect([...odds.keys()].sort()).toEqual([...expected.keys()].sort());
    for (const [result, chance] of expected) expect(odds.get(result)).toBeCloseTo(chance, 12);
  });
  fc.assert(property, { seed: 14, numRuns: 120 });
});

test.each([
  [
    "10d10",
    (rolled) => (rolled.count(8, 10) > 0 ? Math.min(rolled.count(8, 10), 5) : `botch ${rolled.count(1, 1) > 0}`),
  ],
  ["4d6", (rolled) => [rolled.count(4, 6), rolled.matches]],
  ["2d20kh + 3", ({ natural, total }) => (natural === 20 ? "natural" : total >= 15)],
  ["3d6!", ({ total }) => Math.min(Math.floor(total / 4), 7)],
  ["5d10!kh3", ({ total, dice }) => [total > 24, dice]],
  ["4d4!dl1", ({ lowest, dice }) => [lowest, Math.min(dice, 6)]],
  ["95d2!", ({ dice }) => (dice === 195 ? "all" : dice > 185)],
])("the odds of %s match seeded sampling", (text, rule) => {
  const [formula, samples] = [readDice(text), 4_000];
  let seed = 14;
  const source = ({ sides }) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return { face: 1 + Math.floor((seed / 2_147_483_647) * sides), typed: false };
  };
  const seen = tally(
    Array.from({ length: samples }, () => ({ chance: 1 / samples, result: rule(roll(formula, source)) })),
  );
  const odds = tally(forecast(formula, rule));
  expect([...odds.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
  expect([...odds.keys()]).toEqual(expect.arrayContaining([...seen.keys()]));
  for (const [result, chance] of odds) {
    const spread = Math.sqrt((chance * (1 - chance)) / samples);
    expect(Math.abs((seen.get(result) ?? 0) - chance), result).toBeLessThan(4 * spread + 1 / samples);
  }
});

test("an exploding d6 is never 6, and is 13 once in 216", () => {
  const odds = tally(forecast("d6!", ({ total }) => total));
  expect([odds.has("6"), odds.get("13")]).toEqual([false, expect.closeTo(1 / 216, 10)]);
});

test("the rules run once for each value of what they read", () => {
  expect(forecast("10d10", (rolled) => rolled.count(8, 10))).toHaveLength(11);
  expect(forecast("2d20kh", ({ total, natural }) => [total, natural])).toHaveLength(20);
  expect(forecast("10d10", () => "unread")).toHaveLength(1);
});

test("words fork nothing", () => {
  const says = ({ total }) => `It is ${total}.`;
  expect(everyBranch((source) => roll("3d6", source, { says }).working)).toHaveLength(1);
  expect(everyBranch((source) => roll("3d6+1", source, { wordsOnly: true }).total)).toHaveLength(1);
});

test("too many ways are given up on, and the work towards them is counted", () => {
  expect(() => forecast("d100+d100", ({ total }) => total)).toThrow(TooManyWays);
  expect(() => forecast("100d1000", ({ total }) => total)).toThrow(TooManyWays);
  expect(() => withinWork(10_000, () => forecast("100d1000", ({ total }) => total))).toThrow(OutOfWork);
});
