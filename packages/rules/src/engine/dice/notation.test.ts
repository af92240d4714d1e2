import fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "./dice";
import { parseNotation } from "./notation";
import { rollNotation } from "./roll-notation";

function rolled(text, nextFace) {
  const rolls = [];
  const dice = new Dice(
    "dm",
    (die) => ({ face: nextFace(die), typed: false }),
    (roll) => rolls.push(roll),
  );
  return { ...rollNotation(dice, "roll", text, parseNotation(text)), rolls };
}

test.each([
  ["3d6+2", [4, 2, 6], 14, "12 + 2", "4 + 2 + 6 = 12."],
  ["1D20", [17], 17, "17", "17."],
  ["d%", [100], 100, "100", "100."],
  ["4d6kh3", [1, 5, 3, 6], 14, "14", "Keeping the highest 3: 6 + 5 + 3 = 14."],
  ["2d20KL1", [15, 4], 4, "4", "Keeping the lowest 1: 4."],
  ["4d6k3", [2, 2, 2, 1], 6, "6", "Keeping the highest 3: 2 + 2 + 2 = 6."],
  ["3d6x10", [1, 2, 3], 60, "6 × 10", "1 + 2 + 3 = 6."],
  [" 1 d 4 * 2 − 1d8 - 3 ", [2, 7], -6, "2 × 2 − 7 − 3", "2."],
])("%s with %j is %i", (text, faces, total, working, reading) => {
  const result = rolled(text, () => faces.shift());
  expect([result.total, result.working, result.rolls[0].reading, faces]).toEqual([total, working, reading, []]);
});

test.each([
  ["", "A roll begins with dice or a number, as in 3d6+2."],
  ["fire", "A roll begins with dice or a number, as in 3d6+2, not “fire”."],
  ["3d", "After “3d” there should be the number of sides, as in d20 or d%."],
  ["3d6+", "After “3d6+” there should be dice or a number, as in 3d6+2."],
  ["3d6 2", "After “3d6” there should be a + or a −, not “2”."],
  ["3d6!>0", "After “3d6” there should be a + or a −, not “!>0”."],
  ["4d6kh", "After “4d6kh” there should be how many dice to keep, as in 4d6kh3."],
  ["3d6x", "After “3d6x” there should be a number to multiply by, as in 3d6x10."],
  ["2+3d6kh4", "In “3d6kh4”, the dice kept must be from 1 to 3."],
  ["3d6kh0", "In “3d6kh0”, the dice kept must be from 1 to 3."],
  ["0d6", "In “0d6”, there must be at least one die."],
  ["d1", "In “d1”, a die must have from 2 to 1,000 sides."],
  ["d1001", "In “d1001”, a die must have from 2 to 1,000 sides."],
  ["1000001", "In “1000001”, no number can be above 1,000,000."],
  ["d6x1000001", "In “d6x1000001”, no number can be above 1,000,000."],
  ["60d6+41d4", "One roll takes at most 100 dice."],
  ["1+".repeat(51), "A roll is at most 100 characters long."],
])("%j is refused at its fault", (text, message) => {
  expect(parseNotation(text)).toEqual({ refusal: { code: "invalid", message } });
});

test("the limits themselves are allowed", () => {
  expect(rolled("99d1000x1000000+1000000+d2kh1", ({ sides }) => sides).total).toBe(99_001_000_002);
});

test("any sum of terms comes to what its terms do", () => {
  const term = fc.record({
    sign: fc.constantFrom(1, -1),
    count: fc.integer({ min: 2, max: 20 }),
    sides: fc.constantFrom(0, 6, 100),
    drop: fc.constantFrom(0, 1),
    factor: fc.constantFrom(1, 10),
  });
  const property = fc.property(fc.array(term, { maxLength: 4 }), fc.constantFrom("", " "), (terms, gap) => {
    const parts = terms.map(({ sign, count, sides, drop, factor }) => {
      const dice = sides ? `d${sides}${drop ? `kh${count - 1}` : ""}` : "";
      return `${sign < 0 ? "-" : "+"}${gap}${count}${dice}${factor > 1 ? `${gap}x${factor}` : ""}`;
    });
    const values = terms.map(
      ({ sign, count, sides, drop, factor }) => sign * factor * (sides ? (count - drop) * sides : count),
    );
    expect(rolled(["1", ...parts].join(gap), ({ sides }) => sides).total).toBe(
      values.reduce((sum, each) => sum + each, 1),
    );
  });
  fc.assert(property, { seed: 20, numRuns: 300 });
});

test("any text is refused with a sentence, or rolls at most 100 dice to a whole number", () => {
  const piece = fc.constantFrom("0", "1", "6", "999", "d", "D", "%", "k", "h", "l", "x", "+", "-", " ", "!");
  let accepted = 0;
  const property = fc.property(fc.string({ unit: piece, maxLength: 8, size: "max" }), (text) => {
    const { refusal } = parseNotation(text);
    if (refusal) return void expect(refusal.message).toMatch(/^[A-Z].*\.$/);
    const { total, rolls } = rolled(text, ({ sides }) => sides);
    accepted += 1;
    expect([Number.isSafeInteger(total), rolls.flatMap(({ faces }) => faces).length <= 100]).toEqual([true, true]);
  });
  fc.assert(property, { seed: 20, numRuns: 3_000 });
  expect(accepted).toBeGreaterThan(100);
});
