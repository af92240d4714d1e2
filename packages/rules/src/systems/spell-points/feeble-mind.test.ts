import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

test("SP9: a feeble mind can do no magic in any of its classes, until it clears", () => {
  const orla = new TestTable({ negativeMana: true }).add({
    name: "Orla",
    casters: [
      { class: "wizard", system: "spell-points", level: 3, spells: ["Sleep"] },
      { class: "priest", system: "blanks", level: 3, prepared: ["Bless"] },
    ],
  });
  orla.adjust({ as: "wizard", tallies: { "feeble-hours": 2 } });
  expect(orla.refused("cast", { spell: "Bless" })).toBe("busy");
  expect(orla.refused("convert", { slot: "Bless", target: "orla" })).toBe("busy");
  expect(orla.refused("study", { kind: "prepare", prepared: [1] })).toBe("busy");
  orla.pass(120);
  expect(orla.cast("Bless")).toContain("cast.released");
});
