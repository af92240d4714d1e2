import type { Widget } from "@dweomer/events";
import { type SlottedSystem, slotted } from "../slotted";
import type { SlotRules } from "../slotted/capacity";
import { classesWith } from "../slotted/classes";
import type { Preparer } from "../slotted/memory";
import { rackTallies } from "../slotted/rulings";
import { rackForms, rackWidgets } from "../slotted/sheet";
import type { CastFields } from "./casting";
import { blankMana, castFields, casting, warningFor } from "./casting";
import { convert, healingForms } from "./healing";
import { bonusSlots, keepCount, manaDue, maxMana, nextPointAt, waitTallies } from "./mana";
import { RULE_TABLES } from "./tables";

const slotRules: SlotRules = { allowsBlanks: true, keepsSchoolSlot: false, bonusSlots, blankMana, warning: warningFor };
const shared = slotted(slotRules);

function widgets(caster: Preparer): Record<string, Widget> {
  const { count, rack } = caster.memory;
  const warning = warningFor(caster, rack);
  return {
    mana: { kind: "gauge", pool: "mana", label: "Mana", tone: "mana" },
    ...(count && { "next-point": { kind: "countdown", label: "Next point", at: nextPointAt(count) } }),
    ...rackWidgets(caster, slotRules),
    ...(warning && { overdrawn: { kind: "notice", text: warning, warning: true } }),
  };
}

export const blanks: SlottedSystem<CastFields> = {
  ...shared,
  id: "blanks",
  name: "Slots and blanks",
  author: "James L.R. Beach",
  summary: "A slot can be left blank, and filled with any spell of its level at the moment of casting, for mana.",
  classes: classesWith(slotRules, ["int", "cha"]),
  options: [],
  ruleTables: RULE_TABLES,
  pools: (caster) => ({ mana: { max: maxMana(caster) } }),
  castFields,
  casting,
  actions: { ...shared.actions, convert },
  dues: (actor) => [manaDue(actor)],
  // Ruling: the dead regain nothing, so the count starts afresh if they are revived.
  died: (actor) => keepCount(actor),
  tallies: (actor) => [...rackTallies(actor, slotRules), ...waitTallies(actor)],
  widgets,
  forms: (caster) => [...rackForms(caster, slotRules), ...healingForms(caster)],
};
