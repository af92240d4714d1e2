import fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "../dice/dice";
import { explain, filledIn } from "./explain";
import { FormulaFailure, fixed, orRefused } from "./fault";
import { readCondition, readFormula } from "./formula";
import { print } from "./print";
import { rollFormula } from "./roll";
import { isName } from "./vocabulary";

const WREN = { level: 5, int: 16, debt: -2, schools: ["Necromancy", "Illusion"], pushed: true };

function cost(_, [power]) {
  if (power > 2) throw new FormulaFailure(`The costs have no row ${power}.`);
  return power * 1.5;
}

const WORDS = new Map([
  ["level", { type: "number", read: ({ level }) => level }],
  ["int", { type: "number", read: ({ int }) => int }],
  ["debt", { type: "number", read: ({ debt }) => debt }],
  ["ember.max", { type: "number", read: () => 18 }],
  ["pushed", { type: "switch", read: ({ pushed }) => pushed }],
  ["spell.school", { type: "text", values: ["Necromancy", "Illusion", "Charm"], read: ({ schools }) => schools }],
  ["mod", { type: "function", takes: ["score"], call: (_, [score]) => Math.floor((score - 10) / 2) }],
  ["cost", { type: "function", takes: ["power"], call: cost }],
]);
WORDS.set("third", { type: "formula", formula: readFormula("level / 3", WORDS) });

const read = (text) => readFormula(text, WORDS, { dice: true });

test.each([
  ["3 * level + mod(int)", 18],
  ["1/3*3", 1],
  ["third * 3", 5],
  ["(0.1 + 0.7) * 10", 8],
  ["level / 2", 2],
  ["-level / 2", -3],
  ["up(level / 2) + down(level / 2) + ceil(-1/2)", 5],
  ["round(2.5) - round(-2.5) + abs(debt)", 8],
  ["remainder(debt, 7)", 5],
  ["2 ^ 3 ^ 2 + -2^2 + 4 * 2^-1", 510],
  ["10 - 3 - 2", 5],
  ["min(4, level, 9) + max(debt, 0)", 4],
  ["cost(3 / 2) * 2", 3],
  ["if(level > 9, 1 / 0, 7)", 7],
  ["1 + pushed + (level >= 5)", 3],
  ["=MAX(Level; 2) × 2 − 1", 9],
  ["level x 2 + 2x3", 16],
  ["0 * -1", 0],
])("%s is %i", (text, value) => {
  expect(read(text).value(WREN)).toBe(value);
});

test.each([
  ["level <> 5", false],
  ["1/3 + 1/6 = 0.5", true],
  ["level >= 5 and not pushed or true", true],
  ["not level = 4", true],
  ["AND(pushed, level < 9, OR(false, int ≥ 17))", false],
  ['spell.school = "illusion"', true],
  ["spell.school != “Necromancy”", false],
  ["level = 5 or 1 / 0 = 1", true],
])("%s is %s", (text, holds) => {
  expect(readCondition(text, WORDS).holds(WREN)).toBe(holds);
});

test.each([
  ["up(levle / 2)", "There is no ‘levle’. Did you mean ‘level’?", "up(level / 2)"],
  ["Intelligence + 1", "There is no ‘Intelligence’. Did you mean ‘int’?", "int + 1"],
  ["ember.mx", "There is no ‘ember.mx’. Did you mean ‘ember.max’?", "ember.max"],
  ["1 + ember max", "A name has no spaces. Did you mean ‘ember.max’?", "1 + ember.max"],
  ["ROUNDUP(level)", "There is no ‘ROUNDUP( )’. Did you mean ‘up’?", "up(level)"],
  ["if(school = 1, 1, 2)", "There is no ‘school’. Did you mean ‘spell.school’?", "if(spell.school = 1, 1, 2)"],
  ['1 + (spell.school = "charms")', 'It is never "charms". Did you mean "Charm"?', '1 + (spell.school = "Charm")'],
  ["1 + (spell.school = charm)", 'Text goes in quotes. Did you mean "Charm"?', '1 + (spell.school = "Charm")'],
])("%s has a fix", (text, message, mended) => {
  const { fault } = read(text);
  expect([fault.message, fixed(text, fault)]).toEqual([message, mended]);
});

test.each([
  ["1 + banana", "banana", "There is no ‘banana’."],
  ["mod + 1", "mod", "Write it as mod(score)."],
  ["up(1, 2)", "up(1, 2)", "Write it as up(number)."],
  ["if(level, 1, 2)", "level", "‘level’ is not a yes or a no. Compare it, as with > 0."],
  ["spell.school + 1", "spell.school", "‘spell.school’ is text, where a number is needed."],
  ["level(2)", "level(2)", "‘level’ takes no brackets. To multiply, write *."],
  ["1 < level < 9", "<", "Compare two things at a time, and join them with ‘and’."],
  ["level +", "+", "After ‘level +’ there should be a number, dice or a name."],
])("%s is faulty at %s", (text, place, message) => {
  const { fault } = read(text);
  expect([text.slice(fault.from, fault.to), fault.message, fault.suggestion]).toEqual([place, message, undefined]);
});

test("dice are refused where they are not asked for", () => {
  expect(readFormula("1 + d6", WORDS).fault).toMatchObject({ from: 4, to: 6 });
  expect(readCondition("d6 > 3", WORDS)).toHaveProperty("fault");
});

test.each(["constructor", "__proto__", "toString()", "level.constructor", "hasOwnProperty(1)"])(
  "%s names nothing",
  (text) => {
    expect(read(text).fault.message).toMatch(/^There is no/);
  },
);

test.each([
  ["level / (int - 16)", "The formula divides by zero."],
  ["cost(level)", "The costs have no row 5."],
  ["1000000 ^ level", "A number in the formula grows too large."],
  ["4 ^ (1/2)", "A power must be a whole number, up to 50."],
])("%s fails in play with a sentence", (text, message) => {
  expect(orRefused(() => read(text).value(WREN))).toEqual({ refusal: { code: "invalid", message } });
});

test("a formula explains itself", () => {
  const { value, steps } = explain(read("(level*3+mod(int)+debt)/level"), WREN, "The most", { rule: "Ember" });
  expect([value, ...steps.map(({ text }) => text)]).toEqual([
    3,
    "level is 5",
    "mod(int) is 3",
    "int is 16",
    "debt is −2",
    "The most: (level × 3 + mod(int) + debt) / level = (5 × 3 + 3 − 2) / 5 = 3.2, rounded down to 3",
  ]);
});

test("an explanation follows only the side of an if that is taken", () => {
  const { steps } = explain(read("2 * if(pushed, level + 1, int)"), WREN, "The price", { rule: "" });
  expect(steps.map(({ text }) => text)).toEqual([
    "pushed is true",
    "level is 5",
    "The price: 2 × (level + 1) = 2 × (5 + 1) = 12",
  ]);
});

test.each([
  ["min(level, 10)d6", "5d6"],
  ["(level / 2)d4 + level", "2d4 + 5"],
  ["(debt)d6 + 1", "(0)d6 + 1"],
  ["d20 + debt", "d20 − 2"],
  ["level d(level + 1)kh(2)", "(5)d6kh(2)"],
  ["if(pushed, 2d6, d6)", "2d6"],
  ["d6 + 2 * level + 1", "d6 + 10 + 1"],
])("%s is %s for a caster", (text, plain) => {
  expect(filledIn(read(text), WREN)).toBe(plain);
});

function rolled(formula, face, rolling = {}) {
  const rolls = [];
  const dice = new Dice(
    "wren",
    (die) => ({ face: face(die), typed: false }),
    (roll) => rolls.push(roll),
  );
  return { roll: rollFormula(formula, WREN, { dice, purpose: "casting", label: "Casting", ...rolling }), rolls };
}

test("a roll tells its total, its natural dice, its faces and its matches", () => {
  const faces = [4, 1, 4, 6, 2, 4];
  const { roll, rolls } = rolled(read("(level)d6dl1 + d4 + mod(int)"), () => faces.shift(), {
    says: () => "It works.",
  });
  const { total, natural, highest, lowest, matches, dice } = roll;
  expect([total, natural, highest, lowest, matches, dice, roll.count(4, 6)]).toEqual([23, 16, 6, 2, 3, 5, 4]);
  expect(rolls.at(-1).reading).toBe("16 + 4 + 3 = 23. It works.");
});

test("a pool or a counter cannot take a name that means something else", () => {
  expect(["ember", "dice", "D6", "d", "min", "and", "a-b", "2nd", "éclat"].filter(isName)).toEqual([
    "ember",
    "dice",
    "éclat",
  ]);
});

test("arithmetic agrees with fractions of unbounded size", () => {
  const operations = {
    "+": ([a, b], [c, d]) => [a * d + c * b, b * d],
    "-": ([a, b], [c, d]) => [a * d - c * b, b * d],
    "*": ([a, b], [c, d]) => [a * c, b * d],
    "/": ([a, b], [c, d]) => [a * d, d === 0n ? 0n : b * c],
  };
  const number = fc.integer({ min: -9, max: 12 }).map((value) => ({ text: String(value), value: [BigInt(value), 1n] }));
  const sum = fc.memo((depth) =>
    depth <= 1
      ? number
      : fc
          .tuple(fc.oneof(number, sum()), fc.constantFrom(...Object.keys(operations)), sum())
          .map(([one, sign, other]) => ({
            text: `(${one.text} ${sign} ${other.text})`,
            value: operations[sign](one.value, other.value),
          })),
  );
  const property = fc.property(sum(4), ({ text, value: [above, below] }) => {
    const result = orRefused(() => read(text).value(WREN));
    if (below === 0n) return void expect(result.refusal.message).toBe("The formula divides by zero.");
    const isShort = above % below !== 0n && above < 0n !== below < 0n;
    expect(result).toBe(Number(above / below) - (isShort ? 1 : 0));
  });
  fc.assert(property, { seed: 14, numRuns: 1_000 });
});

const anyFormula = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("level", "debt", "third", "pushed", "0", "2", "0.5", "999999", "d6", "3d4!", "4d6dl1"),
    fc
      .tuple(tie("value"), fc.constantFrom("+", "-", "*", "/", "^", " x "), tie("value"))
      .map((parts) => parts.join("")),
    fc
      .tuple(fc.constantFrom("-", "", "up", "mod", "cost", "d", "2d6kh"), tie("value"))
      .map(([name, inner]) => `${name}(${inner})`),
    fc.tuple(tie("value"), tie("value")).map(([one, other]) => `if(${one} < ${other}, (${one})d6, ${other})`),
  ),
})).value;

test("a formula rolls the same when it is printed, or filled in, and read again", () => {
  let compared = 0;
  const outcome = (formula) =>
    orRefused(() => {
      let drawn = 0;
      const { roll, rolls } = rolled(formula, ({ sides }) => 1 + (drawn++ % sides));
      return [roll.total, rolls.map(({ faces }) => faces)];
    });
  const property = fc.property(anyFormula, (text) => {
    const formula = read(text);
    if (formula.fault || outcome(formula).refusal) return;
    expect(outcome(read(print(formula.tree, () => undefined)))).toEqual(outcome(formula));
    const filled = read(filledIn(formula, WREN));
    if (filled.fault) return void expect(filled.fault.message).toMatch(/above 1,000,000|at most|yes or a no/);
    expect(outcome(filled)).toEqual(outcome(formula));
    compared += 1;
  });
  fc.assert(property, { seed: 14, numRuns: 1_500 });
  expect(compared).toBeGreaterThan(700);
});

test("any text has a fault within it, fails with a sentence, or comes to a whole number", () => {
  const piece = fc.constantFrom(...'()+-*/^<=!,."%dkx 019😀İ', "level", "if(", "min(", "and", "not ", "d6");
  const property = fc.property(
    fc.oneof(fc.string({ unit: piece, maxLength: 9 }), fc.string({ unit: "binary" })),
    (text) => {
      const formula = read(text);
      const { fault } = formula;
      if (fault)
        return void expect([fault.from >= 0, fault.from <= fault.to, fault.to <= text.length]).not.toContain(false);
      const total = orRefused(() => rolled(formula, ({ sides }) => sides).roll.total);
      expect(Number.isSafeInteger(total) || total.refusal.message.endsWith(".")).toBe(true);
    },
  );
  fc.assert(property, { seed: 14, numRuns: 5_000 });
});

test.each([
  ["(".repeat(400), /nest at most 20/],
  [`${"-".repeat(400)}1`, /nest at most 20/],
  [`${"2^".repeat(200)}2`, /nest at most 20/],
  ["not ".repeat(100), /nest at most 20/],
  ["1+".repeat(5_000_000), /at most 500 characters/],
])("a deep or long text is refused at its limit (%#)", (text, message) => {
  expect(read(text).fault.message).toMatch(message);
});

test("named formulas cannot multiply each other's work", () => {
  let reads = 0;
  const words = new Map([["n0", { type: "number", read: () => ++reads }]]);
  let formula = readFormula("n0 + n0", words);
  for (let depth = 1; depth < 30 && !formula.fault; depth += 1) {
    reads = 0;
    formula.value();
    words.set(`n${depth}`, { type: "formula", formula });
    formula = readFormula(`n${depth} + n${depth}`, words);
  }
  expect([formula.fault.message, reads]).toEqual([expect.stringContaining("too long to work out"), 512]);
});

test("dice whose count is rolled stop at the limit of one roll", () => {
  let drawn = 0;
  const result = orRefused(() => rolled(read("((99d1000)d1000)d1000"), ({ sides }) => ++drawn && sides));
  expect([result.refusal.message, drawn]).toEqual(["One roll takes at most 100 dice.", 99]);
});
