import { expect, test } from "vitest";
import { refusal } from "../testing/game";
import { readInWorker } from "./worker";

const bytes = Buffer.from("Name,Level\nMoth Lantern,2\n");
const read = (list, deadlineMs) => readInWorker("previewList", [bytes, [], { list }], deadlineMs);

test("a list that misses its deadline is refused, and the next one is read", async () => {
  expect(await Promise.all([read("wizard", 1), read("priest", 55_000)])).toMatchObject([
    refusal("too-large"),
    { spells: [{ name: "Moth Lantern", list: "priest", level: 2 }] },
  ]);
});

test("lists do not pile up", async () => {
  const answers = await Promise.all(Array.from({ length: 5 }, () => read("wizard", 1)));
  expect(answers.at(-1)).toMatchObject(refusal("too-fast"));
});
