import { expect, test } from "vitest";
import { newsIn } from "./news";

const theo = { seat: "theo", plays: (id) => id === "wren" };
const play = (seq, character, more) => ({
  seq,
  kind: "play",
  by: "dm",
  characters: [character],
  undone: false,
  ...more,
});
const rewind = (seq, why, rewoundTo, more) => ({ seq, kind: "rewind", rewind: why, rewoundTo, undone: false, ...more });

/** Line 2, about Orla, is corrected. That leaves line 3 as it was and drops line 4, both about Wren. */
const batch = { first: 5, last: 8 };
const corrected = (undone) => [
  ...[play(2, "orla"), play(3, "wren"), play(4, "wren")].map((line) => ({ ...line, undone: !undone })),
  rewind(5, "correction", 1, { batch }),
  play(6, "orla", { batch, undone, origin: 2, altered: true }),
  play(7, "wren", { batch, undone, origin: 3 }),
  play(8, "wren", { batch, undone, origin: 4, altered: true }),
];
const told = (lines, readThrough, player = theo) => newsIn(lines, player, readThrough).map(({ seq }) => seq);

test("a player is told once of a correction, with only those of their lines that it altered", () => {
  expect([told(corrected(false), 4), told(corrected(false), 8)]).toEqual([[5, 8], []]);
  expect(told(corrected(false), 4, { seat: "joan", plays: () => false })).toEqual([]);
});

test("a correction that was undone is no longer announced, and its undoing is", () => {
  const lines = [...corrected(true), rewind(9, "undo of a correction", 4)];
  expect([told(lines, 4), told(lines, 8)]).toEqual([[9], [9]]);
});
