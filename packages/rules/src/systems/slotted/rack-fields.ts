import type { Field, Slot } from "@dweomer/events";
import { capitalised } from "@dweomer/events";
import { bookOf, highestLevelOf } from "../../engine/system/access";
import { plainText } from "../../engine/text/prose";
import { capacityOf, type SlotRules } from "./capacity";
import type { Preparer } from "./memory";
import { choiceOf, slotProse } from "./slot";

export function labelOf(slot: Slot): string {
  return capitalised(plainText(slotProse(slot)));
}

/** The caster's slots and all that they could hold, starting from `contents`. */
export function rackField(caster: Preparer, slotRules: SlotRules, contents: Slot[]): Field & { kind: "rack" } {
  const slots = capacityOf(caster, slotRules).slice(0, highestLevelOf(caster));
  const spells = bookOf(caster)
    .filter(({ status, level }) => status === "known" && slots[level - 1])
    .map(({ name, level }) => ({ name, level, reversible: caster.listed(name)?.reversible }));
  const { blankMana } = slotRules;
  return {
    kind: "rack",
    path: ["prepared"],
    label: "Slots",
    value: contents.map(choiceOf),
    slots,
    spells,
    allowsBlanks: slotRules.allowsBlanks,
    mana: blankMana && { costs: slots.map((_, index) => blankMana(caster, index + 1)), max: caster.pool("mana").max },
  };
}
