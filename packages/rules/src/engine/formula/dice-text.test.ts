import fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "../dice/dice";
import { noDice } from "../dice/stand-in";
import { readDice, rollDice } from "./dice-text";

function rolled(text, nextFace) {
  const rolls = [];
  const dice = new Dice(
    "dm",
    (die) => ({ face: nextFace(die), typed: false }),
    (roll) => rolls.push(roll),
  );
  return { ...rollDice(text, dice, "roll", text), rolls };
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
  ["2d20kh", [4, 15], 15, "15", "Keeping the highest 1: 15."],
  ["4d6dl1", [1, 5, 3, 6], 14, "14", "Dropping the lowest 1: 6 + 5 + 3 = 14."],
  ["3d6dh", [1, 5, 3], 4, "4", "Dropping the highest 1: 1 + 3 = 4."],
  ["3d6!", [6, 2, 3, 6, 1], 18, "18", "6 + 2 + 3 + 6 + 1 = 18."],
  ["(2d6+3)*2", [1, 2], 12, "(3 + 3) × 2", "1 + 2 = 3."],
  ["2d6/2", [3, 4], 3, "7 / 2", "3 + 4 = 7."],
  ["-1d4", [3], -3, "−3", "3."],
  ["+d20", [9], 9, "9", "9."],
  ["(d4)d6", [2, 5, 6], 11, "11", "2."],
])("%s with %j is %i", (text, faces, total, working, reading) => {
  const result = rolled(text, () => faces.shift());
  expect([result.total, result.working, result.rolls[0].reading, faces]).toEqual([total, working, reading, []]);
});

test.each([
  ["a barrel", "A roll is dice and numbers, such as 3d6+2."],
  ["d6 + fire", "There is no ‘fire’."],
  ["3d", "After ‘3d’ there should be the number of sides, as in d20 or d%."],
  ["3d6+", "After ‘3d6+’ there should be a number, dice or a name."],
  ["3d6 2", "After ‘3d6’ there should be a sign such as + or −, not ‘2’."],
  ["(2d6+3", "After ‘(2d6+3’ there should be a closing bracket."],
  ["3d6!>0", "This comes to a yes or a no, where a number is needed."],
  ["2+3d6kh4", "In ‘3d6kh4’, the dice kept must be from 1 to 3."],
  ["3d6kh0", "In ‘3d6kh0’, the dice kept must be from 1 to 3."],
  ["3d6dl3", "In ‘3d6dl3’, at least one die must be left."],
  ["0d6", "In ‘0d6’, there must be at least one die."],
  ["1.5d6", "In ‘1.5d6’, use whole numbers."],
  ["d1", "In ‘d1’, a die must have from 2 to 1,000 sides."],
  ["d1001", "In ‘d1001’, a die must have from 2 to 1,000 sides."],
  ["d6x1000001", "No number can be above 1,000,000."],
  ["60d6+41d4", "One roll takes at most 100 dice."],
  ["6/2d6", "Nothing can be divided by dice. A count of dice goes in brackets, as in (6 / 2)d6."],
])("%j is refused at its fault", (text, message) => {
  expect(rolled(text, noDice).refusal).toEqual({ code: "invalid", message });
});

test.each([
  ["2-8", "2d4"],
  ["3 – 18", "3d6"],
  ["1-3", "1d3"],
  ["2-7", "1d6+1"],
  ["4-14", "2d6+2"],
  ["0-5", "1d6-1"],
])("the range %s is asked about, as %s", (text, suggestion) => {
  expect(readDice(text).fault).toMatchObject({ from: 0, to: text.length, suggestion });
});

test("exploding dice stop at last", () => {
  expect(rolled("2d6!", () => 6).total).toBe(612);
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
    expect(rolled(["99", ...parts].join(gap), ({ sides }) => sides).total).toBe(
      values.reduce((sum, each) => sum + each, 99),
    );
  });
  fc.assert(property, { seed: 20, numRuns: 300 });
});

test("any text is refused with a sentence, or rolls at most 100 dice to a whole number", () => {
  const piece = fc.constantFrom("0", "1", "6", "999", "d", "D", "%", "k", "h", "l", "x", "+", "-", " ", "!");
  let accepted = 0;
  const property = fc.property(fc.string({ unit: piece, maxLength: 8, size: "max" }), (text) => {
    const { refusal, total, rolls } = rolled(text, () => 1);
    if (refusal) return void expect(refusal.message).toMatch(/^[A-Z\d‘].*[.?]$/);
    accepted += 1;
    expect([Number.isSafeInteger(total), rolls.flatMap(({ faces }) => faces).length <= 100]).toEqual([true, true]);
  });
  fc.assert(property, { seed: 20, numRuns: 3_000 });
  expect(accepted).toBeGreaterThan(100);
});
