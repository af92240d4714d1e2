import { TestTable } from "./test-table";

export function wizard(table, name, { level = 7, spells = ["Fireball", "Web", "Magic Missile"], ...rest } = {}) {
  const casters = [{ class: "wizard", level, system: "mana-strain", spells }];
  return table.add({ name, hp: 18, abilities: { con: 12, int: 18 }, casters, ...rest });
}

/** Two players' wizards and a masked orc. */
export function skirmish(options = {}, spells = undefined) {
  const table = new TestTable(options);
  const [theo, priya] = [table.seat("theo", "Theo"), table.seat("priya", "Priya")];
  const wren = wizard(table, "Wren", { owner: "theo", spells });
  const orla = wizard(table, "Orla", { owner: "priya", spells });
  const orc = table.add({ name: "Orc", hp: 6, visibility: "masked" });
  return { table, theo, priya, wren, orla, orc };
}
