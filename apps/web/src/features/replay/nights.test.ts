import { expect, test } from "vitest";
import { nightsOf } from "./nights";

const frame = (clock, activity, line?, camp?) => ({ view: { clock, camp, characters: { wren: { activity } } }, line });

test("a night runs from lying down to waking, and a broken camp until it is resumed", () => {
  const frames = [
    frame(0, "idle"),
    frame(1, "sleeping"),
    frame(5, "sleeping"),
    frame(9, "idle"),
    frame(20, "idle"),
    frame(23, "idle", { mark: { kind: "camp" } }, { began: 20 }),
    frame(28, "idle"),
    frame(29, "idle"),
  ];
  expect(nightsOf(frames)).toEqual([
    { from: 1, to: 3, began: 1, ended: 9 },
    { from: 4, to: 6, began: 20, ended: 28 },
  ]);
});
