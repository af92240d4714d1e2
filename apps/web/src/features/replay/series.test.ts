import { expect, test } from "vitest";
import { seriesOf } from "./series";

const wren = (now) => ({
  name: "Wren",
  hp: {},
  casters: { wizard: { pools: { mana: { now, max: 10 } }, widgets: {} } },
});
const masked = { name: "Wren", visibility: "masked" };
const chart = (...characters) => seriesOf(characters.map((one) => ({ view: { characters: { wren: one } } })));

test("a pool steps where it changes, and breaks off while its numbers are unseen", () => {
  const [{ line }] = chart(wren(10), wren(5), masked, wren(2), wren(2));
  expect(line).toBe("M0 0H0V0H250V50M750 80H750V80H1000V80");
});

test("the path of a long session is no longer than the chart is wide", () => {
  const [{ line }] = chart(...Array.from({ length: 5_000 }, (_, index) => wren(index % 11)));
  expect(line.split("H").length).toBeLessThan(1_003);
});
