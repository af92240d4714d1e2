import type { FighterView, View } from "@dweomer/events";
import { expect, test } from "vitest";
import { stopsOf } from "./order";

function orderOf(fighters: Record<string, Omit<FighterView, "side">>, highestFirst = false) {
  const names = Object.keys(fighters);
  const characters: View["characters"] = Object.fromEntries(
    names.map((name) => [name, { name, visibility: "masked", activity: "idle" }]),
  );
  const sided = Object.fromEntries(names.map((name) => [name, { ...fighters[name], side: "foes" as const }]));
  return stopsOf({ round: 1, stage: "act", highestFirst, fighters: sided }, characters).map(({ count, name }) => [
    count,
    name,
  ]);
}

test("counts come first, then long castings, then those who cannot act", () => {
  expect(
    orderOf({
      Ash: { count: 1, turn: "out" },
      Birch: { turn: "later" },
      Cedar: { turn: "last" },
      Elm: { count: 12, turn: "waiting" },
      Fir: { count: 4, turn: "now" },
    }),
  ).toEqual([
    [4, "Fir"],
    [12, "Elm"],
    [undefined, "Cedar"],
    [undefined, "Birch"],
    [undefined, "Ash"],
  ]);
});

test("monsters who roll for themselves keep one stop, at the count of those who are next", () => {
  const orc = (count: number, turn: FighterView["turn"]) => ({ count, turn, group: "orc" });
  const orcs = { "Orc 1": orc(9, "waiting"), "Orc 2": orc(2, "done"), "Orc 3": orc(7, "waiting") };
  expect(orderOf({ ...orcs, Elm: { count: 8, turn: "waiting" }, Fir: { count: 4, turn: "now" } })).toEqual([
    [4, "Fir"],
    [7, "Orc ×3"],
    [8, "Elm"],
  ]);
  expect(orderOf({ "Orc 1": orc(2, "done"), "Orc 2": orc(9, "done") })).toEqual([[9, "Orc ×2"]]);
});

test("monsters who cannot act stay with their group, and one who casts stands apart", () => {
  const orc = { count: 4, turn: "waiting", group: "orc" } as const;
  expect(orderOf({ "Orc 1": { group: "orc", turn: "out" }, "Orc 2": orc, "Orc 3": { ...orc, casting: true } })).toEqual(
    [
      [4, "Orc ×2"],
      [4, "Orc 3"],
    ],
  );
});

test("in B/X the highest count comes first", () => {
  const order = orderOf(
    { Ash: { turn: "later" }, Elm: { count: 2, turn: "waiting" }, Fir: { count: 5, turn: "now" } },
    true,
  );
  expect(order.map(([, name]) => name)).toEqual(["Fir", "Elm", "Ash"]);
});
