import { LIMITS } from "@dweomer/events/limits";
import { expect, test } from "vitest";
import { createWatched } from "./watched";

test("the server is told once of each change, and a character stays watched while anything wants it", async () => {
  const told = [];
  const watched = createWatched((characters) => told.push(characters));
  const [dropParty, dropWren] = [watched.add(["wren", "orla"]), watched.add(["wren"])];
  for (const change of [() => {}, dropWren, () => watched.add(["wren"]), dropParty]) await change();
  expect(told).toEqual([["orla", "wren"], ["wren"]]);
});

test("past the limit, the character opened last is among those watched", () => {
  const watched = createWatched(() => {});
  watched.add(Array.from({ length: LIMITS.watchedBooks }, (_, place) => `squire-${place}`));
  watched.add(["wren"]);
  expect(watched.list()).toHaveLength(LIMITS.watchedBooks);
  expect(watched.list()).toContain("wren");
});
