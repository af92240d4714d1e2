import { expect, test } from "vitest";
import { agoText, sizeText } from "./words";

test("a size is given in the unit that suits it", () => {
  expect([0, 4_096, 48_200_000, 1_240_000_000, 3e15].map(sizeText)).toEqual([
    "0 kB",
    "4.1 kB",
    "48 MB",
    "1.2 GB",
    "3,000 TB",
  ]);
});

test("a time is told by how long ago it was, and never as still to come", () => {
  const texts = [-5, 0.9, 1, 59, 60, 1_439, 4_500].map((minutes) => agoText(0, minutes * 60_000));
  expect(texts).toEqual([
    "just now",
    "just now",
    "1 minute ago",
    "59 minutes ago",
    "1 hour ago",
    "23 hours ago",
    "3 days ago",
  ]);
});
