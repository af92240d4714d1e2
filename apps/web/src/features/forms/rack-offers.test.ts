import { expect, test } from "vitest";
import { offersOf } from "./rack-offers";

const rack = {
  slots: [2, 1],
  spells: [
    { name: "Dancing Lights", level: 1 },
    { name: "Light", level: 1, reversible: true },
    { name: "Web", level: 2 },
  ],
  allowsBlanks: true,
};

test("offers only what has room, with the names that begin with the search first", () => {
  expect(offersOf(rack, ["Light", 1], "")).toEqual([2, "Web"]);
  expect(offersOf(rack, [], "LIG")).toEqual(["Light", { name: "Light", reversed: true }, "Dancing Lights"]);
});
