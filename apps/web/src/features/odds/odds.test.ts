import { expect, test } from "vitest";
import { oddsOf, oddsText, percent } from "./odds";

test("adds up the outcomes that work, stun, kill and burn", () => {
  const odds = oddsOf({
    checks: [],
    outcomes: [
      { chance: 0.5, works: true, price: { mana: 25, hp: 3 }, text: "" },
      { chance: 0.25, works: true, fate: "unconscious", price: { hp: 3 }, text: "" },
      { chance: 0.125, works: true, fate: "dead", price: { hp: 31 }, text: "" },
      { chance: 0.125, works: false, price: { mana: 7 }, text: "" },
    ],
  });
  expect(odds.burn).toEqual({ chance: 0.875, least: 3, most: 31 });
  expect(oddsText(odds)).toBe("88% it works · 25% unconscious · 13% death");
});

test.each([
  [0, "0"],
  [0.002, "<1"],
  [0.207, "21"],
  [0.998, ">99"],
  [0.7 + 0.2 + 0.1, "100"],
])("a chance of %d reads as %s per cent", (chance, text) => {
  expect(percent(chance)).toBe(text);
});
