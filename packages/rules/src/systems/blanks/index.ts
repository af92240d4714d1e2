import type { Widget } from "@dweomer/events";
import { type SlottedSystem, slotted } from "../slotted";
import type { Tradition } from "../slotted/capacity";
import { classesWith } from "../slotted/classes";
import type { Preparer } from "../slotted/memory";
import { rackTallies } from "../slotted/rulings";
import { rackForms, rackWidgets } from "../slotted/sheet";
import { blankMana, blanksWarning, casting } from "./casting";
import { convert, healingForms } from "./healing";
import { bonusSlots, keepCount, manaDue, maxMana, nextPointAt, waitTallies } from "./mana";
import { GRIDS } from "./tables";

const tradition: Tradition = { allowsBlanks: true, bonusSlots, blankMana, warning: blanksWarning };
const shared = slotted(tradition);

function widgets(caster: Preparer): Record<string, Widget> {
  const { count, rack } = caster.memory;
  const warning = blanksWarning(caster, rack);
  return {
    mana: { kind: "gauge", pool: "mana", label: "Mana", tone: "mana" },
    ...(count && { "next-point": { kind: "countdown", label: "Next point", at: nextPointAt(count) } }),
    ...rackWidgets(caster, tradition),
    ...(warning && { overdrawn: { kind: "notice", text: warning, warning: true } }),
  };
}

export const blanks: SlottedSystem = {
  ...shared,
  id: "blanks",
  name: "Slots and blanks",
  author: "James L.R. Beach",
  summary: "A slot can be left blank, and filled with any spell of its level at the moment of casting, for mana.",
  classes: classesWith(tradition, ["int", "cha"]),
  options: [],
  grids: GRIDS,
  pools: (caster) => ({ mana: { max: maxMana(caster) } }),
  casting,
  actions: { ...shared.actions, convert },
  dues: (actor) => [manaDue(actor)],
  // Ruling: the dead regain nothing, so the count starts afresh if they are revived.
  died: (actor) => keepCount(actor),
  tallies: (actor) => [...rackTallies(actor, tradition), ...waitTallies(actor)],
  widgets,
  forms: (caster) => [...rackForms(caster, tradition), ...healingForms(caster)],
};
