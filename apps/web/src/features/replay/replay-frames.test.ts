import { expect, test } from "vitest";
import { indexAt, replayFramesOf } from "./replay-frames";

const play = (seq, clock, undone = false) => ({ seq, lines: [{ seq, kind: "play", undone }], patch: { clock } });
const batch = { first: 9, last: 11 };

/** Line 3 is rewound while someone talks. Line 6 is corrected after line 7, in a later session that begins at 8. */
const history = {
  view: { clock: 0 },
  updates: [
    play(2, 10),
    play(3, 99, true),
    { seq: 4, lines: [{ seq: 4, kind: "chat" }] },
    { seq: 5, lines: [{ seq: 5, kind: "rewind" }], view: { clock: 10 } },
    play(6, 20, true),
    play(7, 30, true),
    { seq: 8, lines: [{ seq: 8, kind: "secret" }] },
    {
      seq: 11,
      view: { clock: 35 },
      steps: [{}, { clock: 25 }, { clock: 35 }],
      lines: [
        { seq: 9, kind: "rewind", batch },
        { seq: 10, kind: "play", origin: 6, batch, corrected: {} },
        { seq: 11, kind: "play", origin: 7, batch },
      ],
    },
  ],
};
const told = (frames) => frames.map(({ at, view }) => `${at}:${view.clock}`).join(" ");
const [earlier, later] = [
  replayFramesOf(history, { first: 2, last: 7 }),
  replayFramesOf(history, { first: 8, last: 11 }),
];

test("the history that stands has no rewinds, and each copy in its origin's place", () => {
  expect(told(earlier.stands)).toBe("1:0 2:10 4:10 6:25 7:35");
});

test("as it happened, a rewind is a step and a later correction has yet to be made", () => {
  expect(told(earlier.happened)).toBe("1:0 2:10 3:99 4:99 5:10 6:20 7:30");
});

test("a session opens on the game as the corrections to the one before have left it", () => {
  expect(told(later.stands)).toBe("7:35 9:35");
  expect(told(later.happened)).toBe("7:30 9:35 10:35");
});

test("a moment without a frame of its own shows the one before", () => {
  expect([0, 3, 6, 500].map((at) => indexAt(earlier.stands, at))).toEqual([0, 1, 3, 4]);
});

test("as it happened, only a line that was rewound or corrected is struck through", () => {
  expect(earlier.happened.filter(({ line }) => line?.undone).map(({ at }) => at)).toEqual([3, 6]);
});
