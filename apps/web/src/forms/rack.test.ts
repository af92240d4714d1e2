import { expect, test } from "vitest";
import { manaFor, minutesFor, offersOf } from "./rack";

const rack = {
  slots: [2, 1],
  spells: [
    { name: "Dancing Lights", level: 1 },
    { name: "Light", level: 1, reversible: true },
    { name: "Web", level: 2 },
  ],
  allowsBlanks: true,
  mana: { costs: [1, 4], max: 3 },
  time: { levelMinutes: 10, held: ["Light"] },
};

test("offers only what has room, with the names that begin with the search first", () => {
  expect(offersOf(rack, ["Light", 1], "")).toEqual([2, "Web"]);
  expect(offersOf(rack, [], "LIG")).toEqual(["Light", { name: "Light", reversed: true }, "Dancing Lights"]);
});

test("counts time for what is new, and mana for blanks", () => {
  expect(minutesFor(rack, ["Light", "Light", 2])).toBe(30);
  expect(manaFor(rack, ["Light", 1, 2])).toBe(5);
});
