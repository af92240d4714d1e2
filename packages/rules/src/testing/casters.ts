import { TestTable } from "./test-table";

/** Adds a caster of mana and strain. Scores go in as `int` and `con`, and `as` is the class. */
export function mage(
  { as = "wizard", level = 7, int = 15, con = 12, school, spells, ...rest } = {},
  table = new TestTable(),
) {
  const caster = {
    class: as,
    level,
    system: "mana-strain",
    school,
    spells: spells ?? ["Fireball", "Web", "Magic Missile"],
  };
  return table.add({ name: "Wren", abilities: { int, con }, casters: [caster], ...rest });
}

/** The author's wizard, with 215 mana and 17 strain. */
export function valniss(pools = undefined, table = new TestTable()) {
  const spells = ["Magic Missile", "Fireball", "Antimagic Shell", "Stone to Flesh"];
  const wizard = mage({ name: "Valniss", level: 12, int: 18, spells }, table);
  if (pools) wizard.adjust({ pools });
  return wizard;
}

/** The author's bard, with 59 mana and 10 strain. */
export function thalis(pools = undefined, table = new TestTable()) {
  const bard = mage({ name: "Thalis", as: "bard", level: 8, int: 16, con: 14, spells: ["Sleep", "Haste"] }, table);
  if (pools) bard.adjust({ pools });
  return bard;
}
