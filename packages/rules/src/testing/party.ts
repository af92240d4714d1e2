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

/** The skirmish as a fight, with each fighter's own initiative unless the options say otherwise. */
export function fight(options = { initiative: "character" }, spells = undefined) {
  const party = skirmish(options, spells);
  party.table.send({ type: "start-combat", characters: ["wren", "orla", "orc"], foes: ["orc"] });
  return party;
}

/** Rolls initiative, with a face for each fighter or side. */
export function roll(table, faces) {
  const rolls = Object.fromEntries(Object.entries(faces).map(([who, face]) => [`${who}/initiative`, [face]]));
  return table.send({ type: "roll-initiative", rolls });
}

/** Each fighter's count and turn, as in "5 now". */
export function order(table, audience = "dm") {
  const fighters = Object.entries(table.view(audience).combat.fighters);
  return Object.fromEntries(fighters.map(([id, { count, turn }]) => [id, `${count} ${turn}`]));
}
