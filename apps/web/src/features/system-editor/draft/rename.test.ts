import type { SystemFile } from "@dweomer/events";
import { SYSTEM_FILES } from "@dweomer/rules/systems/files/index";
import { checkSystem } from "@dweomer/rules/systems/written/check";
import { describe, expect, test } from "vitest";
import { additionsAt, withAdded } from "../sentences/additions";
import { namersIn, storedKeys } from "./names";
import { type Path, partsAt, withValue } from "./paths";
import { renamed, reworded } from "./rename";

function builtIn(id: string): SystemFile {
  return SYSTEM_FILES.find((file) => file.id === id) as SystemFile;
}

const POOL = ["pools", 0, "label"];
const fatigue = builtIn("fatigue");

describe("renaming", () => {
  test("a pool renames it in formulas, costs and steps", () => {
    const file = renamed(fatigue, POOL, "Inner fire");
    expect(file.pools[0]).toEqual({ ...fatigue.pools[0], name: "inner_fire", label: "Inner fire" });
    expect(file.costs[0].what).toBe("inner_fire");
    expect(file.conditions[0].while).toBe("inner_fire <= inner_fire.max / 4");
  });

  test.each([
    ["choices", "Force"],
    ["pools", "Healed"],
    ["deeds", "Learn"],
  ])("one of the %s can be called %s, though Dweomer uses that word", (list, label) => {
    const path = [list, partsAt(fatigue, [list]).length];
    const file = renamed(withAdded(fatigue, path, additionsAt([list])[0]), [...path, "label"], label);
    expect(checkSystem(file).problems).toEqual([]);
  });

  test("leaves alone longer words, quoted text and prose, and follows into a faulty formula", () => {
    const file = withValue(
      fatigue,
      ["bars"],
      [{ when: 'POINTS+points_2 > (spell.name = "points"', say: "Few points: {points}" }],
    );
    expect(renamed(file, POOL, "Ember").bars).toEqual([
      { when: 'ember+points_2 > (spell.name = "points"', say: "Few points: {ember}" },
    ]);
  });

  test.each([
    ["Level", "level_2"],
    ["Max", "the_max"],
    ["d6", "the_d6"],
    ["Constructor", "the_constructor"],
    ["Élan", "elan"],
    ["Мана", "points"],
  ])("a pool to %s gives it the word %s, which means nothing else", (label, name) => {
    const file = renamed(fatigue, POOL, label);
    expect(file.pools[0]).toMatchObject({ name, label });
    expect(checkSystem(file).problems).toEqual([]);
  });

  test("a pool that is in use keeps what its casters have in it", () => {
    const twice = renamed(renamed(fatigue, POOL, "Ember", fatigue), POOL, "Ash", fatigue);
    expect(twice.pools[0]).toMatchObject({ name: "ash", key: "points" });
    expect(renamed(twice, POOL, "Points", fatigue)).toEqual(fatigue);
  });

  test("a new pool to the old name of another does not share its points", () => {
    const added = withAdded(renamed(fatigue, POOL, "Ember", fatigue), ["pools", 1], additionsAt(["pools"])[0]);
    expect(storedKeys(renamed(added, ["pools", 1, "label"], "Points", fatigue))).toEqual(["points", "mana"]);
  });

  test("a class renames it where formulas and pools name it", () => {
    const file = renamed(builtIn("spell-check"), ["classes", 1, "name"], "hedge witch");
    expect(file.pools[0].classes).toEqual(["hedge witch"]);
    expect(JSON.stringify(file.release)).not.toContain("priest");
    expect(file.classes[1].list).toBe("priest");
  });

  test.each(SYSTEM_FILES)("every word of $name leaves a system that works, with its pools kept", (original) => {
    const lists = ["pools", "counters", "numbers", "options", "tables", "wordTables"];
    const paths: Path[] = [
      ...lists.flatMap((list) => partsAt(original, [list]).map((_, index) => [list, index])),
      ...namersIn(original, []).map(({ path }) => path),
    ];
    const file = paths.reduce((each, path, index) => reworded(each, path, `word_${index}`, original), original);
    expect(JSON.stringify(file)).toContain(`word_${paths.length - 1}`);
    expect(checkSystem(file).problems).toEqual([]);
    expect(storedKeys(file)).toEqual(storedKeys(original));
  });
});
