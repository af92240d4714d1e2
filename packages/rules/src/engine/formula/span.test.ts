import { expect, test } from "vitest";
import catalogue from "../../data/spells-2e.json";
import { Dice } from "../dice/dice";
import { hasDice, readSpan, secondsIn } from "../dice/spans";
import { readSpellSpan } from "./span";

test.each([
  ["3 rds. + 1 rd./level", 10, false],
  ["min(level, 5) rounds", 5, false],
  ["2 * level turns", 140, false],
  ["(level/2)d4 rds.", 12, true],
  ["1d4-1 hours", 180, true],
  ["level - 9 rounds", 0, false],
])("C12: at level 7, with the highest faces, %s is %d minutes", (text, minutes, rolls) => {
  const dice = new Dice(
    "wren",
    ({ sides }) => ({ face: sides, typed: false }),
    () => {},
  );
  const span = readSpellSpan(text);
  expect([secondsIn(span, { level: 7, roundSeconds: 60, dice }) / 60, hasDice(span)]).toEqual([minutes, rolls]);
});

test.each(["2-8 rounds", "1/level rounds", "level moons", "Special"])("%j is left for the DM", (text) => {
  expect(readSpellSpan(text)).toBeUndefined();
});

test("no wording in the catalogue is mistaken for a formula", () => {
  const texts = catalogue.flatMap(({ duration = "", castingTime = "" }) => [duration, castingTime]);
  expect(texts.filter((text) => !readSpan(text) && readSpellSpan(text))).toEqual([]);
});
