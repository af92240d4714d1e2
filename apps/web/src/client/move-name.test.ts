import { expect, test } from "vitest";
import { isSameMove } from "./move-name";

test("a second edit of a sheet is not taken for the one that is waiting", () => {
  const view = { characters: { quill: { name: "Quill" } } };
  const edit = (level) => ({ type: "update-character", character: "quill", profile: { level } });
  expect([isSameMove(edit(2), edit(2), view), isSameMove(edit(2), edit(3), view)]).toEqual([true, false]);
});
