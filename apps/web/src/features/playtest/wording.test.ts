import { expect, test } from "vitest";
import { balanceSentence, lossesOf, percent, whatIfSentence } from "./wording";

/** Standard slots give 10 at every level, or nothing where the mean is null. */
function sentenceOf(...means) {
  const levels = means.map((mean, index) => ({
    level: index + 1,
    spellLevels: { mean: mean ?? 0, most: mean ?? 0 },
    standard: mean === null ? 0 : 10,
  }));
  return balanceSentence({ system: "Ember", levels });
}

test.each([
  [[10, 10.5, 9.5], "Ember keeps close to standard slots at every level."],
  [[null, 20, 25], "Ember beats standard slots at every level, giving 2.5 times as much at level 3."],
  [
    [20, 10, 8, 2],
    "Ember beats standard slots at first, and falls behind from level 3, giving 20% as much at level 4.",
  ],
  [[5, 10], "Ember trails standard slots at first, and draws level from level 2."],
  [[5, 20, 5], "Ember trails standard slots at first, and again from level 3, giving 50% as much at level 3."],
  [[null], "Ember gives this caster no spells at these levels."],
])("the sentence for %j", (means, sentence) => {
  expect(sentenceOf(...means)).toBe(sentence);
});

test("a rare death is not rounded to none", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "under 1%", "50%", "over 99%", "100%"]);
});

test("a what-if says how many more or fewer spells went off, and how luck spreads them", () => {
  const sentence = (released) =>
    whatIfSentence({
      name: "Wren",
      attempted: 9,
      runs: 200,
      played: { released: 8 },
      imagined: { system: "Ember", released },
    });
  expect(sentence({ mean: 7, least: 7, most: 7 })).toBe("Under Ember, Wren would have cast 1 fewer spell.");
  expect(sentence({ mean: 8.5, least: 5, low: 7, high: 9, most: 9 })).toBe(
    "Under Ember, Wren would have cast 0.5 more spells on average. In 200 runs, from 5 to 9 went off, and usually 7 to 9.",
  );
  expect(sentence({ mean: 6, least: 5, low: 5, high: 7, most: 7 })).toMatch(/from 5 to 7 went off\.$/);
});

test("a loss gives its likeliest reason first, and a spell that was called off is none", () => {
  const refused = { share: 0.25, why: "Wren is out of mana." };
  const attempts = [
    { played: "released", imagined: { released: { share: 1 } } },
    { played: "cancelled", imagined: { refused } },
    { played: "released", imagined: { refused, failed: { share: 0.5 } } },
  ];
  expect(lossesOf({ attempts })).toEqual([
    {
      attempt: attempts[2],
      share: 0.75,
      why: ["Fails in 50% of runs.", "Refused in 25% of runs, such as: Wren is out of mana."],
    },
  ]);
});
