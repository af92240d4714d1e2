import { expect, test } from "vitest";
import { refusal } from "../testing/game";
import { readInWorker } from "./worker";

const list = Buffer.from("Name,Level\nMoth Lantern,2\n");

test("a list that misses its deadline is refused, and the next one is read", async () => {
  expect(await Promise.all([readInWorker(list, "wizard", 1), readInWorker(list, "priest", 55_000)])).toMatchObject([
    refusal("too-large"),
    { spells: [{ name: "Moth Lantern", list: "priest", level: 2 }] },
  ]);
});

test("lists do not pile up", async () => {
  const answers = await Promise.all(Array.from({ length: 5 }, () => readInWorker(list, "wizard", 1)));
  expect(answers.at(-1)).toMatchObject(refusal("too-fast"));
});
