import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

test.each([true, false])("SP11: the form for learning warns of the ink only where it is blood (%s)", (bloodInk) => {
  const orla = new TestTable({ bloodInk }).add({
    name: "Orla",
    casters: [{ class: "wizard", level: 3, system: "spell-points" }],
  });
  const { hint } = orla.sheet.forms.find(({ id }) => id === "wizard-learn");
  expect(hint.includes("a hit point for each level")).toBe(bloodInk);
});
