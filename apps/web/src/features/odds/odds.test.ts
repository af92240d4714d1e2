import { expect, test } from "vitest";
import { burnOf, checkText, headlinesOf, oddsText, percent } from "./odds";

test("adds up the outcomes that work, stun, kill and burn", () => {
  const odds = {
    checks: [],
    outcomes: [
      { chance: 0.5, works: true, price: { mana: 25, hp: 3 }, text: "" },
      { chance: 0.25, works: true, fate: "unconscious", price: { hp: 3 }, text: "" },
      { chance: 0.125, works: true, fate: "dead", price: { hp: 31 }, text: "" },
      { chance: 0.125, works: false, price: { mana: 7 }, text: "" },
    ],
  };
  expect(burnOf(odds)).toEqual({ chance: 0.875, least: 3, most: 31 });
  expect(oddsText(odds)).toBe("88% it works · 25% unconscious · 13% death");
});

test("half strength, a rebound and a lost score have headlines, and each check is named once", () => {
  const odds = {
    swayedBy: { works: ["Effect"], fate: ["Backlash"], harm: ["Backlash"] },
    outcomes: [
      { chance: 0.5, works: false, twist: "rebounded", harm: "score" },
      { chance: 0.3, works: true, twist: "halved", fate: "dead" },
      { chance: 0.2, works: true, harm: "score" },
    ],
  };
  expect(oddsText(odds)).toBe("20% it works · 30% half strength · 50% it rebounds · 70% a score lost · 30% death");
  expect(headlinesOf(odds).map(({ checks }) => checks)).toEqual([["Effect"], [], [], ["Backlash"], []]);
});

test("a check whose target rests on earlier dice takes one line", () => {
  const checks = [67, 77].map((chance) => ({ label: "System shock", needs: `${chance} or less on d100` }));
  expect(checkText({ checks }, "System shock")).toBe("System shock: 67/77 or less on d100");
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
