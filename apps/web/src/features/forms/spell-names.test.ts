import { expect, test } from "vitest";
import { readSpellNames, suggestions } from "./spell-names";

const catalogue = ["Delayed Blast Fireball", "Fireball", "Invisibility", "Invisibility, 10' Radius", "Sleep"].map(
  (name) => ({ name, list: "wizard" as const, level: 3 }),
);

test.each([
  ["sleep, FIREBALL", ["Sleep", "Fireball"]],
  ["Sleep; Fire ball.", ["Sleep", "Fireball"]],
  ["- Sleep\r\n\r\n* Fireball\n3. Invisibility", ["Sleep", "Fireball", "Invisibility"]],
  ["• Sleep • Fireball • sleep", ["Sleep", "Fireball"]],
  ["invisibility, invisibility, 10’ radius, sleep,", ["Invisibility", "Invisibility, 10' Radius", "Sleep"]],
  ["1st level\nSleep\nLevel 3: Fireball", ["Sleep", "Fireball"]],
  [" , ;\n", []],
])("reads the list %j", (text, names) => {
  expect(readSpellNames(text, catalogue).map(({ name }) => name)).toEqual(names);
});

test("keeps a name that the catalogue lacks, with a level only if a heading gives one", () => {
  expect(readSpellNames("Moth Lantern\n2nd: Salt Door, Sleep", catalogue)).toEqual([
    { name: "Moth Lantern", level: undefined, catalogued: false },
    { name: "Salt Door", level: 2, catalogued: false },
    { name: "Sleep", level: 3, catalogued: true },
  ]);
});

test("suggests names that begin with the text before those that only hold it", () => {
  expect(suggestions("fire", catalogue).map(({ name }) => name)).toEqual(["Fireball", "Delayed Blast Fireball"]);
});
