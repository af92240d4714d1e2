import { expect, test } from "vitest";
import { reversibleIn, withUndoneNotices } from "./undo";

const play = (seq, more) => ({ seq, kind: "play", by: "dm", ...more });
const rewind = (seq, why, rewoundTo, more) => ({ seq, kind: "rewind", by: "dm", rewind: why, rewoundTo, ...more });

function offered(lines, viewer = { role: "dm" }) {
  const { undo, redo } = reversibleIn(lines, viewer);
  return [undo?.seq, redo?.seq];
}

test("Undo keeps going back and Redo comes forward, until there is new play", () => {
  const batch = { first: 4, last: 5 };
  const lines = [
    play(2),
    play(3),
    rewind(4, "correction", 2, { batch }),
    play(5, { batch }),
    rewind(6, "undo of a correction", 3),
    rewind(7, "undo", 2),
    rewind(8, "redo", 6),
    play(9),
  ];
  expect([4, 5, 6, 7, 8].map((count) => offered(lines.slice(0, count)))).toEqual([
    [4, undefined],
    [3, 6],
    [2, 7],
    [3, 6],
    [9, undefined],
  ]);
});

test("a secret move blocks neither a player's Undo nor the DM's Redo of it", () => {
  const own = play(2, { by: "theo" });
  expect(offered([own, { seq: 3, kind: "secret" }], { role: "player", seat: "theo" })).toEqual([2, undefined]);
  const batch = { first: 4, last: 5, undo: true };
  expect(offered([own, play(3), rewind(4, "undo", 1, { batch }), play(5, { batch })])).toEqual([5, 4]);
});

test("a notice that a search found is marked by undos that it did not find", () => {
  const notice = rewind(4, "correction", 2, { undone: false });
  const [undo, redo] = [
    { seq: 6, to: 3 },
    { seq: 7, to: 5 },
  ];
  expect(withUndoneNotices([notice], [undo])[0].undone).toBe(true);
  expect(withUndoneNotices([notice], [redo, undo])[0].undone).toBe(false);
  expect(withUndoneNotices([notice, rewind(6, "undo of a correction", 3)], [redo, undo])[0].undone).toBe(false);
});
