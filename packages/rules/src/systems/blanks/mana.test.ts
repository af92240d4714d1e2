import { expect, test } from "vitest";
import { editRow, seatCaster } from "../../testing/slotted-casters";
import { LATE_START, REFILL_HOURS } from "./tables";

/** Eleven points a day is one every 7,854 and six elevenths seconds. */
function drained(mana = 0) {
  return seatCaster("blanks", { level: 9, abilities: { int: 17 }, pools: { mana } });
}

function manaAfter(caster, seconds) {
  caster.table.send({ type: "advance", seconds });
  return caster.pools.mana;
}

test.each([
  ["wizard", 5, { int: 13, wis: 18, cha: 18 }, 5],
  ["wizard", 5, { int: 14 }, 6],
  ["priest", 7, { wis: 16 }, 9],
  ["bard", 1, { cha: 18 }, 0],
  ["bard", 2, { cha: 18 }, 4],
  ["ranger", 7, { wis: 18 }, 0],
  ["ranger", 12, { wis: 14 }, 6],
  ["paladin", 8, { wis: 18 }, 0],
  ["paladin", 9, { wis: 25 }, 7],
])("BL2: a %s of level %i with %j has %i mana", (as, level, abilities, max) => {
  expect(seatCaster("blanks", { class: as, level, abilities }).caster.pools).toEqual({ mana: { now: max, max } });
});

test("BL2: the max shows its working, and no edit takes it below 0", () => {
  const ranger = seatCaster("blanks", { class: "ranger", level: 9, abilities: { wis: 16 } });
  expect(ranger.sheet.reasons.ranger.pools.mana).toEqual([
    { text: "One for each level makes 9", rule: "BL2" },
    { text: "A ranger starts late: 9 − 7 = 2", rule: "BL2" },
    { text: "Wisdom 16: 2 + 2 = 4", rule: "BL2" },
  ]);
  editRow(ranger, LATE_START, 3, [40]);
  expect(ranger.sheet.reasons.ranger.pools.mana.at(-1).text).toBe("A max is never below: 0");
  expect(manaAfter(ranger, 86_400)).toBe(0);
});

test("BL5: the k-th point returns after k × 24 hours / max, rounded up to the second", () => {
  const ysolde = drained();
  expect(ysolde.caster.widgets["next-point"]).toEqual({
    kind: "countdown",
    label: "Next point",
    at: 8 * 3_600 + 7_855,
  });
  const steps = [7_854, 1, 7_854, 1, 7_853, 1, 62_835, 1];
  expect(steps.map((seconds) => manaAfter(ysolde, seconds))).toEqual([0, 1, 1, 2, 2, 3, 10, 11]);
  expect(ysolde.caster.widgets["next-point"]).toBeUndefined();
  expect(ysolde.caster.widgets.mana).toEqual({ kind: "gauge", pool: "mana", label: "Mana", tone: "mana" });
});

test("BL5: one long step, asleep, equals many short ones", () => {
  const [once, often] = [drained(), drained()];
  once.nap(600);
  for (let step = 0; step < 10; step += 1) often.pass(60);
  expect(once.pools.mana).toBe(4);
  expect(often.caster.widgets).toEqual(once.caster.widgets);
  expect(often.pools).toEqual(once.pools);
});

test("BL5: later spending does not restart the count, and reaching full ends it", () => {
  const ysolde = seatCaster("blanks", { level: 6, prepared: [1, 1, 1] });
  ysolde.pass(100);
  ysolde.cast("Sleep", { blank: true });
  ysolde.pass(200);
  ysolde.cast("Sleep", { blank: true });
  expect([manaAfter(ysolde, 2_399), manaAfter(ysolde, 1), manaAfter(ysolde, 20_000)]).toEqual([4, 5, 6]);
  ysolde.cast("Sleep", { blank: true });
  expect([manaAfter(ysolde, 14_399), manaAfter(ysolde, 1)]).toEqual([5, 6]);
});

test("BL5: a new max or a new pace starts the count afresh", () => {
  const ysolde = drained();
  ysolde.pass(125);
  ysolde.adjust({ level: 10 });
  expect([ysolde.pools.mana, manaAfter(ysolde, 7_199), manaAfter(ysolde, 1)]).toEqual([1, 1, 2]);
  ysolde.pass(60);
  editRow(ysolde, REFILL_HOURS, 0, [12]);
  expect([manaAfter(ysolde, 3_599), manaAfter(ysolde, 1)]).toEqual([2, 3]);
});

test("BL5: the dead regain nothing, even once revived", () => {
  const ysolde = drained();
  ysolde.send("damage", { amount: 30 });
  ysolde.pass(1_440);
  ysolde.send("revive");
  expect([manaAfter(ysolde, 7_854), manaAfter(ysolde, 1)]).toEqual([0, 1]);
});

test("C14: the DM can set the wait for the next point", () => {
  const ysolde = drained();
  ysolde.pass(200);
  expect(JSON.stringify(ysolde.sheet.forms)).toMatch(/next point of mana"[^}]*"value":62/);
  ysolde.adjust({ tallies: { "next-point": 5 } });
  expect(ysolde.table.told()).toContain("has 5 minutes to wait for the next point of mana");
  expect([manaAfter(ysolde, 299), manaAfter(ysolde, 1)]).toEqual([1, 2]);
  expect(ysolde.refused("adjust", { tallies: { "next-point": 1_441 } })).toBe("invalid");
  expect(drained(11).refused("adjust", { tallies: { "next-point": 5 } })).toBe("invalid");
});
