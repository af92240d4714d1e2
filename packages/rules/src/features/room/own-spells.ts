import { type CommandOf, LIMITS, listed, type Refused, refuse, type Spell } from "@dweomer/events";
import { listingKey } from "../../engine/rulebook/catalogue";
import { faultInSpellDice } from "../../engine/rulebook/spell-dice";
import { TableRules } from "../../engine/rulebook/table-rules";
import type { Scene } from "../../engine/scene/scene";

type Listing = Pick<Spell, "name" | "list">;

export function withoutSpells(spells: Spell[], gone: Listing[]): Spell[] {
  const keys = new Set(gone.map(listingKey));
  return spells.filter((spell) => !keys.has(listingKey(spell)));
}

/** A row changes only the figures that it gives. The spell keeps its spelling, which racks and prices go by. */
function merged(rules: TableRules, own: Spell[], rows: Spell[]): Spell[] {
  const earlier = new Map(own.map((spell) => [listingKey(spell), spell]));
  const spells = new Map<string, Spell>();
  for (const row of rows) {
    const key = listingKey(row);
    const { name } = rules.lookUp(row.name, row.list) ?? row;
    spells.set(key, { ...(spells.get(key) ?? earlier.get(key)), ...row, name });
  }
  return [...spells.values()];
}

function faultyDiceIn(spells: Spell[]): Refused | undefined {
  for (const spell of spells) {
    for (const figure of ["damage", "healing"] as const) {
      const text = spell[figure];
      const fault = text === undefined ? undefined : faultInSpellDice(figure, text);
      if (fault) return refuse("invalid", `The ${figure} of ${spell.name} cannot be read. ${fault.message}`);
    }
  }
  return undefined;
}

export function addSpells(scene: Scene, command: CommandOf<"add-spells">): Refused | undefined {
  const rules = new TableRules(scene);
  const { lists } = rules.catalogue;
  const stray = command.spells.find(({ list }) => !lists.has(list));
  if (stray) return refuse("invalid", `A spell's list is ${listed([...lists.keys()], "or")}, and not "${stray.list}".`);
  const faulty = faultyDiceIn(command.spells);
  if (faulty) return faulty;
  const spells = merged(rules, scene.room.spells, command.spells);
  if (withoutSpells(scene.room.spells, spells).length + spells.length > LIMITS.ownSpells) {
    return refuse("too-large", `A table has at most ${LIMITS.ownSpells.toLocaleString("en")} spells of its own.`);
  }
  scene.emit({ type: "spells.added", spells });
  return undefined;
}

export function removeSpells(scene: Scene, { spells }: CommandOf<"remove-spells">): Refused | undefined {
  const own = new Set(scene.room.spells.map(listingKey));
  const stray = spells.find((spell) => !own.has(listingKey(spell)));
  if (stray) return refuse("not-found", `"${stray.name}" is not one of this table's own ${stray.list} spells.`);
  scene.emit({ type: "spells.removed", spells });
  return undefined;
}
