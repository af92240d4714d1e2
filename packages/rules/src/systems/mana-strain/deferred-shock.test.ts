import { expect, test } from "vitest";
import { mage } from "../../testing/casters";
import { TestTable } from "../../testing/test-table";

/** A Fireball from 10 mana burns 4 hit points. */
function burnsInAFight(hp, options = {}) {
  const wren = mage({ hp }, new TestTable(options));
  wren.adjust({ pools: { mana: 10 } });
  wren.table.send({ type: "start-combat", characters: ["wren"] });
  wren.cast("Fireball", { push: true }, { "int-check": 1 });
  return wren;
}

test("MS9: a wizard who dies before the round ends owes no system shock on being revived", () => {
  const wren = burnsInAFight(10);
  wren.send("damage", { amount: 6 });
  wren.table.send({ type: "end-combat" });
  wren.send("revive");
  expect(wren.activity).toBe("idle");
});

test("MS9: nor does one whom the burning killed", () => {
  const wren = burnsInAFight(4);
  wren.table.send({ type: "end-combat" });
  wren.send("revive");
  expect(wren.activity).toBe("idle");
});

test("MS9: nor does one whom it knocked out, though healed within the round", () => {
  const wren = burnsInAFight(4, { deathAt: -10 });
  wren.send("heal", { amount: 4, kind: "greater" });
  expect(wren.table.send({ type: "end-round" }).rolls).toEqual([]);
});
