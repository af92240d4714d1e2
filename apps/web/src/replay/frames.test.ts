import { expect, test } from "vitest";
import { framesOf, PAGE_ENTRIES, pageOf, stepFrom } from "./frames";

const update = (seq, kind, change) => ({ seq, lines: [{ seq, kind }], ...change });
const frames = framesOf({
  view: { seq: 1, clock: 0 },
  updates: [
    update(2, "play", { patch: { seq: 2, clock: 60 } }),
    update(3, "secret", { patch: { seq: 3 } }),
    update(4, "rewind", { view: { seq: 4, clock: 0 } }),
    update(5, "secret", { patch: { seq: 5 } }),
  ],
});

test("each frame is the table just after its update, a rewind's included", () => {
  expect(frames.map(({ view }) => view.clock)).toEqual([0, 60, 60, 0, 0]);
});

test("stepping passes over secrets, and off either end of the page", () => {
  expect([1, 2, 4].map((at) => stepFrom(at, 1, frames))).toEqual([2, 4, 6]);
  expect([5, 4, 2].map((at) => stepFrom(at, -1, frames))).toEqual([4, 2, 1]);
});

test("an entry belongs to the page that holds its line", () => {
  expect([1, 2, PAGE_ENTRIES + 1, PAGE_ENTRIES + 2].map(pageOf)).toEqual([1, 1, 1, PAGE_ENTRIES + 1]);
});
