import { expect, test } from "vitest";
import { placeIn, searchOf } from "./place";

test.each(["", "?at=12", "?at=12&happened", "?session=3", "?overlay", "?dialog=rules&chapter=slots&rule=BL4"])(
  "the address '%s' reads back as it was",
  (search) => {
    expect(searchOf(placeIn(search))).toBe(search);
  },
);

test.each(["?at=0", "?at=-4", "?at=1.5", "?session=last"])("'%s' leads to the live table", (search) => {
  expect(searchOf(placeIn(search))).toBe("");
});
