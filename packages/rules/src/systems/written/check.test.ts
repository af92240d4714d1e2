import { systemFileJsonSchema } from "@dweomer/events";
import { expect, test } from "vitest";
import { fileWith } from "../../testing/written-systems";
import { checkedSystem, checkSystem } from "./check";
import { vocabularyAt } from "./vocabulary";

const EMBER = { name: "ember", max: "10" };
const ROLL = { do: "roll", name: "casting", dice: "d20", against: "10" };

function problemsOf(parts) {
  return checkSystem(fileWith(parts)).problems.map(({ where, message }) => `${where}: ${message}`);
}

test("every problem comes at once, with its path, its place and the name that was meant", () => {
  const { problems } = checkSystem(
    fileWith({
      pools: [{ name: "ember", label: "Ember", max: "3 * levle" }],
      release: [{ do: "branch", cases: [{ steps: [{ do: "lose", what: "embr", amount: "1" }] }] }],
      note: "costs {spell.levl}",
    }),
  );
  expect(problems).toMatchObject([
    { path: ["pools", 0, "max"], where: "Pools, Ember, max", from: 4, to: 9, suggestion: "level" },
    { path: ["note"], from: 7, to: 17, suggestion: "spell.level" },
    { where: "Release, step 1, case 1, step 1, what", suggestion: "ember" },
  ]);
});

test.each([
  [
    "a max that rests on a pool",
    { pools: [{ name: "ember", max: "ember + 1" }] },
    /‘ember’ cannot be used here: it changes/,
  ],
  [
    "a spell at dawn",
    { triggers: [{ on: "dawn", steps: [{ do: "say", text: "{spell.level}" }] }] },
    /no spell at this/,
  ],
  ["a roll before it is made", { release: [{ do: "fails", when: "casting.failure" }, ROLL] }, /not been rolled/],
  [
    "a spell by way of a named number",
    { numbers: [{ name: "cost", formula: "spell.level" }], pools: [{ name: "ember", max: "cost" }] },
    /^Pools, ember, max: ‘cost’ cannot be used here/,
  ],
  ["dice in a cost", { pools: [EMBER], costs: [{ what: "ember", amount: "d4", at: "focus" }] }, /No dice/],
  ["a number that uses itself", { numbers: [{ name: "a", formula: "a + 1" }] }, /‘a’ is worked out from itself\.$/],
  ["a built-in word", { pools: [{ name: "level", max: "1" }] }, /‘level’ already means something/],
  ["a word of the language", { counters: [{ name: "d6", per: "caster" }] }, /‘d6’ already means something/],
  ["a field of every cast", { choices: [{ kind: "switch", name: "push" }] }, /‘push’ already means something/],
  ["a field of every command", { choices: [{ kind: "switch", name: "force" }] }, /‘force’ already means something/],
  [
    "one name for two things",
    { pools: [EMBER], counters: [{ name: "ember", per: "caster" }] },
    /already called ‘ember’/,
  ],
  ["one key for two pools", { pools: [EMBER, { name: "ash", key: "ember", max: "1" }] }, /already called ‘ember’/],
  ["a class that is not there", { pools: [{ ...EMBER, classes: ["wizzard"] }] }, /Did you mean ‘wizard’/],
  ["a table that is not there", { release: [{ do: "table", table: "mishaps" }] }, /no table of words/],
  ["failing at dawn", { triggers: [{ on: "dawn", steps: [{ do: "fails" }] }] }, /only in the release/],
  ["locking no spell", { triggers: [{ on: "dawn", steps: [{ do: "unlock", what: "spell" }] }] }, /for each spell/],
  ["coins at the focus", { costs: [{ what: "coins", amount: "1", at: "focus" }] }, /paid at the release/],
  [
    "an early otherwise",
    { release: [{ do: "branch", cases: [{ steps: [] }, { when: "true", steps: [] }] }] },
    /last case/,
  ],
  ["a field that it lacks", { pools: [{ ...EMBER, maximum: "3" }] }, /^Pools, ember: It has no field called "maximum"/],
  ["a later version", { version: 2, moons: [] }, /newer Dweomer/],
])("%s is the one problem", (_, parts, words) => {
  expect(problemsOf(parts)).toEqual([expect.stringMatching(words)]);
});

test("a circle of named numbers is told in full, while one that is merely out of order is sound", () => {
  const numbers = (c) => Object.entries({ a: "b", b: "c", c }).map(([name, formula]) => ({ name, formula }));
  expect(problemsOf({ numbers: numbers("1") })).toEqual([]);
  expect(problemsOf({ numbers: numbers("a") })[0]).toBe(
    "Numbers, a, formula: ‘a’ is worked out from itself, through ‘b’ and ‘c’.",
  );
});

test("a named number can be a yes or no", () => {
  expect(
    problemsOf({ numbers: [{ name: "frail", formula: "hp < 5" }], bars: [{ when: "frail", say: "No." }] }),
  ).toEqual([]);
});

test.each([null, 7, "text", [], {}])("%o is refused", (given) => {
  expect(checkedSystem(given).refusal.code).toBe("invalid");
});

test("branches past the limit are refused, however deep", () => {
  let release = [];
  for (let depth = 0; depth < 20_000; depth += 1) release = [{ do: "branch", cases: [{ steps: release }] }];
  expect(problemsOf({ release })).toEqual([expect.stringContaining("more than 5 branches deep")]);
});

test("a file with too many rolls is refused before its formulas are read, and one full of faults is not read to its end", () => {
  const filled = (step) => ({ release: Array(10).fill({ do: "each", of: "level", steps: Array(40).fill(step) }) });
  expect(problemsOf(filled({ ...ROLL, dice: "levle" }))).toEqual([expect.stringContaining("at most 100 rolls")]);
  expect(problemsOf(filled({ do: "say", text: "{levle}" }))).toHaveLength(100);
});

test("the words on offer follow the place, even in a draft with problems", () => {
  const { file } = checkSystem(fileWith({ pools: [{ name: "ember", max: "" }], release: [ROLL, { do: "fails" }] }));
  const offered = (...path) =>
    ["level", "ember", "spell.level", "casting.natural"].filter((word) => vocabularyAt(file, path).has(word));
  expect(offered("pools", 0, "debt")).toEqual(["level"]);
  expect(offered("release", 0, "dice")).toEqual(["level", "ember", "spell.level"]);
  expect(offered("release", 1, "when")).toEqual(["level", "ember", "spell.level", "casting.natural"]);
});

test("the JSON Schema describes every field", () => {
  const schema = systemFileJsonSchema();
  const described = (field) =>
    field.description ?? (field.$ref && described(schema.$defs[field.$ref.split("/").at(-1)]));
  const bare = (node) =>
    node && typeof node === "object"
      ? [
          ...Object.entries(node.properties ?? {}).flatMap(([name, field]) => (described(field) ? [] : name)),
          ...Object.values(node).flatMap(bare),
        ]
      : [];
  expect(bare(schema)).toEqual([]);
});
