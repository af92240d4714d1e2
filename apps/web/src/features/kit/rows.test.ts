import { expect, test } from "vitest";
import { kitChanges, profileChanges, rowsOf } from "./rows";

const before = rowsOf({
  uses: { Rage: { left: 1, max: 3, per: "day", returnsAt: 9 } },
  supplies: { Torches: { count: 4 }, Rope: { count: 1 } },
});
const [rage] = before.uses;
const [torches, rope] = before.supplies;

test("only what was touched is sent, so that what is spent meanwhile stays spent", () => {
  const uses = [{ ...rage, figures: { ...rage.figures, max: 4 } }];
  const supplies = [{ ...torches, figures: { count: 4, lasts: "1 hour" } }, rope];
  expect(kitChanges(before, { ...before, uses, supplies })).toEqual({
    uses: { Rage: { max: 4, per: "day" } },
    supplies: { Torches: { lasts: "1 hour" } },
  });
});

test("a thing that is renamed takes what is left with it", () => {
  expect(kitChanges(before, { ...before, uses: [{ ...rage, name: "Fury " }], supplies: [torches] })).toEqual({
    uses: { Rage: null, Fury: { max: 3, per: "day", left: 1 } },
    supplies: { Rope: null },
  });
});

test("a figure that is emptied is taken away", () => {
  expect(profileChanges({ level: 3, save: 14 }, { level: 3, save: undefined, armourClass: 0 })).toEqual({
    save: null,
    armourClass: 0,
  });
});
