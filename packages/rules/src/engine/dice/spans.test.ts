import fc from "fast-check";
import { expect, test } from "vitest";
import catalogue from "../../data/spells-2e.json";
import { Dice } from "./dice";
import { inSegments, readMinutes, readSpan, secondsIn, segmentsIn } from "./spans";

const measure = (level = 7, roundSeconds = 60) => {
  const dice = new Dice(
    "wren",
    ({ sides }) => ({ face: sides, typed: false }),
    () => {},
  );
  return { level, roundSeconds, dice, purpose: "span", label: "Span" };
};

test.each([
  ["3 rds. + 1 rd./level", 10],
  ["2 Rounds per level", 14],
  ["1 turn/level + 1d6 turns", 130],
  ["4 hrs. + 1/2 hr./level", 450],
  ["½ hour", 30],
  ["1d4+1 hrs. + 1 hr./level", 720],
  ["1+1d4 rds.", 5],
  ["3d4 turns +1/level", 190],
  ["2 rds. + 1 rd./3 levels", 4],
  ["Up to 2 rds./level", 14],
  ["1 week + 1 day/lvl", 14 * 1_440],
  ["1 month + 1 year", 395 * 1_440],
  ["90 seconds + 5 min", 6.5],
  ["1 rd. + 5 segments", 1.5],
  ["2h 30m", 150],
  ["2h30m", 150],
  ["2h30", 150],
  ["1 hour, 2 turns and 5 minutes", 85],
  ["1.5 hours", 90],
  ["1.15 hours", 69],
  ["1 1/2 hours", 90],
  ["1½ hrs.", 90],
  ["1d 4h", 1_680],
  ["1d4h", 240],
])("C12: at level 7, with the highest faces, %s is %d minutes", (text, minutes) => {
  expect(secondsIn(readSpan(text), measure()) / 60).toBe(minutes);
});

test("C12: a round follows the edition, and a turn does not", () => {
  expect(secondsIn(readSpan("3 rds. + 1 turn"), measure(1, 10))).toBe(630);
});

test.each([
  ["3", 3],
  ["9 segments", 9],
  ["1/2", 0],
])("C11: the casting time %s adds %i", (text, count) => {
  expect([inSegments(readSpan(text)), segmentsIn(readSpan(text), measure())]).toEqual([true, count]);
});

test.each([
  "Special",
  "",
  "1 rd./seed",
  "1 usage/4 levels",
  "1-4",
  "1 to 4 days",
  "1 2 hours",
  "3 +",
  "101d6 rds.",
  "1d0 rds.",
  "1d1001 rds.",
  "1/0 hr.",
])("%j is left for the DM", (text) => expect(readSpan(text)).toBeUndefined());

test.each([
  ["90", 90],
  ["2h 30m", 150],
  ["1.5 Hours", 90],
  ["1 day and 2 turns", 1460],
])("%j is read as %d minutes", (text, minutes) => expect(readMinutes(text)).toBe(minutes));

test.each(["", "0", "-5", "soon", "2 moons", "1:30", "1d6 turns", "1 hr./level"])("%j is no set time", (text) => {
  expect(readMinutes(text)).toBeUndefined();
});

test("every figure in the catalogue is read, but for those that are no plain formula", () => {
  const texts = new Set(catalogue.flatMap(({ duration, castingTime }) => [duration, castingTime]));
  const unread = [...texts].filter((text) => /\d/.test(text ?? "") && !readSpan(text));
  expect(unread.map((text) => text.replace(/\d+/g, "N")).sort()).toEqual([
    "N rd./recipient",
    "N rd./seed",
    "N to N days",
    "N usage/N levels",
    "N-N",
    "Special + N",
  ]);
});

test("any formula, however it is spaced and cased, comes to the sum of its terms", () => {
  const unit = fc.constantFrom(["rd.", 60], ["Rounds", 60], ["turn", 600], ["hrs.", 3_600], ["DAYS", 86_400]);
  const term = fc.record({
    count: fc.integer({ min: 1, max: 99 }),
    sides: fc.constantFrom(0, 4, 12),
    unit,
    per: fc.boolean(),
  });
  const property = fc.property(
    fc.array(term, { minLength: 1, maxLength: 3 }),
    fc.constantFrom("", " "),
    (terms, gap) => {
      const parts = terms.map(
        ({ count, sides, unit, per }) =>
          `${count}${sides ? `d${sides}` : ""}${gap}${unit[0]}${per ? `${gap}/${gap}level` : ""}`,
      );
      const seconds = terms.map(({ count, sides, unit, per }) => count * (sides || 1) * unit[1] * (per ? 7 : 1));
      expect(secondsIn(readSpan(parts.join(`${gap}+${gap}`)), measure())).toBe(
        seconds.reduce((sum, each) => sum + each),
      );
    },
  );
  fc.assert(property, { seed: 12, numRuns: 300 });
});

test("any text is either left alone or comes to a whole number of seconds, and a long one is not looked at", () => {
  const piece = fc.constantFrom("0", "1", "99", "d", "/", "+", " ", ".", "rd", "level", "hr", "x");
  const property = fc.property(fc.string({ unit: piece, maxLength: 12, size: "max" }), (text) => {
    const span = readSpan(text);
    expect(Number.isSafeInteger(span ? secondsIn(span, measure()) : 0)).toBe(true);
  });
  fc.assert(property, { seed: 12, numRuns: 2_000 });
  expect(readSpan(`${"1 rd. + ".repeat(10)}1 rd.`)).toBeUndefined();
});
