import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

test.each([
  ["slots", "wizard"],
  ["slots", "priest"],
  ["blanks", "wizard"],
  ["blanks", "priest"],
])("BL4: under %s, a %s's level 0 spell needs no slot", (system, as) => {
  const table = new TestTable();
  table.send({ type: "add-spells", spells: [{ name: "Wink", list: as, level: 0 }] });
  const spells = as === "wizard" ? ["Wink", "Light"] : undefined;
  const tam = table.add({
    name: "Tam",
    casters: [{ class: as, level: 1, system, spells, prepared: ["Wink", "Light"] }],
  });
  const before = [tam.pools, tam.caster.widgets.rack];
  expect(tam.way("Wink")).toEqual({ price: {}, note: "no slot" });
  expect([...tam.cast("Wink"), ...tam.cast("Wink")].filter((type) => type === "cast.released")).toHaveLength(2);
  expect([tam.pools, tam.caster.widgets.rack]).toEqual(before);
});
