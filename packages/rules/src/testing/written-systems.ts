import { isRefused } from "@dweomer/events";
import { emptyTable } from "../engine/scene/table";
import { checkedSystem } from "../systems/written/check";
import { compileSystem } from "../systems/written/compile";
import { TestTable } from "./test-table";

/** A file with one class, and whatever `parts` says. */
export function fileWith(parts = {}) {
  const classes = [{ name: "wizard", list: "wizard", knows: "book", score: "int", highestLevel: "up(level / 2)" }];
  return { version: 1, id: "emberweave", name: "Emberweave", classes, ...parts };
}

/** Wren, a level 5 wizard with Intelligence 16, at a table that has only this system. The file must be sound. */
export function casterUnder(parts, caster = {}, character = {}) {
  const file = checkedSystem(fileWith(parts));
  if (isRefused(file)) throw new Error(file.refusal.message);
  const spells = ["Magic Missile", "Shield", "Web", "Fireball"];
  return new TestTable({}, undefined, emptyTable([compileSystem(file)])).add({
    name: "Wren",
    abilities: { int: 16 },
    casters: [{ class: "wizard", level: 5, system: file.id, spells, ...caster }],
    ...character,
  });
}

/** The short lines on a caster's card. */
export function noticesOf({ caster }) {
  return Object.values(caster.widgets).flatMap(({ kind, text }) => (kind === "notice" ? text : []));
}

/** Each outcome's chance, by its words. */
export function oddsOf(caster, spell, fields = {}) {
  const odds = {};
  for (const { text, chance } of caster.forecast(spell, fields).outcomes) odds[text] = (odds[text] ?? 0) + chance;
  return Object.fromEntries(Object.entries(odds).map(([text, chance]) => [text, Number(chance.toFixed(6))]));
}
