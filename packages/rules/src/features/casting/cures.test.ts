import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

function bedside(edition, healer) {
  const table = new TestTable({ edition });
  const casters = [{ class: "wizard", level: 5, system: "mana-strain" }];
  const patient = table.add({ name: "Bram", hp: 60, wounds: { now: 10, burned: 5 }, casters });
  return { patient, healer: table.add({ name: "Ode", abilities: { wis: 18 }, ...healer }) };
}

const priest = (prepared, system = "slots") => ({ casters: [{ class: "priest", level: 14, system, prepared }] });

test.each([
  ["2e", "Cure Light Wounds", [8], 8],
  ["2e", "Cure Serious Wounds", [8, 2], 11],
  ["2e", "Cure Critical Wounds", [8, 2, 1], 14],
  ["bx", "Cure Light Wounds", [6], 7],
  ["bx", "Cure Serious Wounds", [6, 2], 10],
])("BL6: in %s, %s rolls its own edition's dice", (edition, spell, healing, amount) => {
  const { patient, healer } = bedside(edition, priest([spell]));
  healer.cast(spell, { target: "bram" }, { healing });
  expect(patient.hp.now).toBe(10 + amount);
  expect(healer.table.line().rolls[0].sides).toBe(edition === "bx" ? 6 : 8);
});

test("BL6, C3: Heal restores every hit point, burned ones too, and its reverse none", () => {
  const { patient, healer } = bedside("2e", priest(["Heal", { name: "Heal", reversed: true }]));
  expect(healer.way("Heal").asks).toMatchObject([{ path: ["target"] }]);
  healer.cast("Heal", { target: "bram", reversed: true });
  expect(patient.hp).toEqual({ now: 10, max: 60, burned: 5 });
  healer.cast("Heal", { target: "bram" });
  expect(patient.hp).toEqual({ now: 60, max: 60, burned: 0 });
});

test("BL6: Heal from a blank costs its mana, unlike a cure", () => {
  const { healer } = bedside("2e", priest([6], "blanks"));
  expect(healer.way("Heal").price).toEqual({ mana: 6 });
});

test("BL6: a wand of cures heals in a wizard's hand", () => {
  const casters = [{ class: "wizard", level: 1, system: "mana-check" }];
  const { patient, healer } = bedside("bx", {
    casters,
    items: [{ id: "w", type: "wand", spell: "Cure Light Wounds" }],
  });
  healer.send("cast", { scroll: "w", target: "bram" }, { healing: 3 });
  expect(patient.hp.now).toBe(14);
});

test("C12: a B/X spell runs for its B/X duration", () => {
  const { healer } = bedside("bx", priest(["Detect Evil"]));
  healer.cast("Detect Evil");
  expect(healer.view.effects["Detect Evil"].endsAt - healer.table.view().clock).toBe(3_600);
});
