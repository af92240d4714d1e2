import type { SystemFile } from "@dweomer/events";
import { SYSTEM_FILES } from "@dweomer/rules/systems/files/index";
import { checkSystem } from "@dweomer/rules/systems/written/check";
import { describe, expect, test } from "vitest";
import { type Part, type Path, valueAt, withValue } from "../draft/paths";
import { emptyDraft } from "../draft/starts";
import { movesOf, without } from "./moves";
import { pathsIn, SECTIONS } from "./sections";

const [fails, kill] = [{ do: "fails" }, { do: "kill" }];
const under = (...steps: object[]) => ({ do: "branch", cases: [{ when: "", steps }] });
const releasing = (...steps: object[]) => withValue(emptyDraft().file, ["release"], steps);

function move(file: SystemFile, path: Path, offer: string) {
  return movesOf(file, path, valueAt(file, path) as Part)
    .find((each) => each.offer.startsWith(offer))
    ?.apply();
}

describe("a step", () => {
  test("moves up and down, but not past either end", () => {
    expect(move(releasing(fails, kill), ["release", 0], "Move down")?.release).toEqual([kill, fails]);
    expect(move(releasing(fails, kill), ["release", 1], "Move up")?.release).toEqual([kill, fails]);
    expect(move(releasing(fails, kill), ["release", 0], "Move up")).toBeUndefined();
  });

  test("moves into the steps above it, and out again", () => {
    expect(move(releasing(under(fails), kill), ["release", 1], "Move into")?.release).toEqual([under(fails, kill)]);
    const inner = ["release", 0, "cases", 0, "steps", 1];
    expect(move(releasing(under(fails, kill)), inner, "Move out")?.release).toEqual([under(fails), kill]);
  });

  test("can be put under an If", () => {
    expect(move(releasing(kill), ["release", 0], "Put it under")?.release).toEqual([under(kill)]);
  });
});

test("a set of outcomes goes with its last outcome", () => {
  expect(without(releasing(under(fails), kill), ["release", 0, "cases", 0]).release).toEqual([kill]);
});

test.each(SYSTEM_FILES)("a copy of any part of $name has a name of its own", (file) => {
  const copies = SECTIONS.flatMap((section) => pathsIn(file, section)).map((path) => move(file, path, "Make a copy"));
  expect(copies.flatMap((copy) => checkSystem(copy).problems)).toEqual([]);
});

test("“The roll” has what leads up to the first roll, and “Outcomes” has what follows", () => {
  const roll = { do: "roll", name: "casting", dice: "d20" };
  const counts = (file: SystemFile) =>
    SECTIONS.filter(({ lists }) => lists.includes("release")).map((section) => pathsIn(file, section).length);
  expect(counts(releasing(kill, roll, fails))).toEqual([2, 1]);
  expect(counts(releasing(kill, fails))).toEqual([0, 2]);
});
