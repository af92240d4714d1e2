import { expect, test } from "vitest";
import { suggestions } from "./spell-names";

const catalogue = ["Delayed Blast Fireball", "Fireball", "Invisibility", "Invisibility, 10' Radius", "Sleep"].map(
  (name) => ({ name, list: "wizard" as const, level: 3 }),
);

test("suggests names that begin with the text before those that only hold it", () => {
  expect(suggestions("fire", catalogue).map(({ name }) => name)).toEqual(["Fireball", "Delayed Blast Fireball"]);
});
