import { expect, test } from "vitest";
import { SYSTEMS } from "../../systems";
import { TestTable } from "../../testing/test-table";

const FIELDS = { blank: true, ritual: true, power: 2, stake: 5 };
const OWNERS = {
  blank: ["blanks"],
  ritual: ["slots"],
  power: ["mana-check", "spell-points", "points-5e"],
  stake: ["mana-check"],
};

function wizardOf(system, fields = {}) {
  return new TestTable().add({
    name: "Wren",
    casters: [{ class: "wizard", level: 5, system, spells: ["Web"], ...fields }],
  });
}

test.each(SYSTEMS)("a cast under $id with another system's field is invalid, even by force", ({ id, name }) => {
  const wren = wizardOf(id);
  for (const field of Object.keys(FIELDS).filter((each) => !OWNERS[each].includes(id))) {
    for (const type of ["cast", "activate"]) {
      expect(wren.table.refusal(wren.draft(type, { spell: "Web", [field]: FIELDS[field], force: true }))).toEqual({
        code: "invalid",
        message: `"${field}" means nothing under ${name}.`,
      });
    }
  }
});

test("a system's own field is held to its own limits", () => {
  const wren = wizardOf("mana-check");
  expect(wren.table.refusal(wren.draft("cast", { spell: "Web", power: "much" })).message).toBe(
    '"power" must be a number.',
  );
});

test("a further field cannot make a cast pass for someone else's", () => {
  const { table } = wizardOf("mana-strain");
  const theo = table.seat("theo");
  table.add({ name: "Pell", owner: "theo" });
  expect(table.refusal({ type: "cast", character: "wren", characters: ["pell"], spell: "Web" }, theo).code).toBe(
    "forbidden",
  );
});

test("a new caster with another system's field is invalid, unless it is an empty list", () => {
  expect(() => wizardOf("mana-strain", { prepared: ["Web"] })).toThrow(
    '"prepared" means nothing under Mana and strain.',
  );
  expect(wizardOf("mana-strain", { prepared: [], cantrips: [] }).caster.level).toBe(5);
});
