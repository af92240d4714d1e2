import type { Field } from "@dweomer/events";
import { bookOf, highestLevelOf } from "../../spells/access";
import { listedFor } from "../../spells/catalogue";
import { plainText } from "../../tell/prose";
import { capitalised } from "../../words";
import { capacityOf, type Tradition } from "./capacity";
import type { Preparer } from "./memory";
import { choiceOf, type Slot, slotProse } from "./slot";

export function labelOf(slot: Slot): string {
  return capitalised(plainText(slotProse(slot)));
}

/** The caster's slots and all that they could hold, starting from `contents`. */
export function rackField(caster: Preparer, tradition: Tradition, contents: Slot[]): Field & { kind: "rack" } {
  const slots = capacityOf(caster, tradition).slice(0, highestLevelOf(caster));
  const spells = bookOf(caster)
    .filter(({ status, level }) => status === "known" && slots[level - 1])
    .map(({ name, level }) => ({ name, level, reversible: listedFor(caster, name)?.reversible }));
  const { blankMana } = tradition;
  return {
    kind: "rack",
    path: ["prepared"],
    label: "Slots",
    value: contents.map(choiceOf),
    slots,
    spells,
    allowsBlanks: tradition.allowsBlanks,
    mana: blankMana && { costs: slots.map((_, index) => blankMana(caster, index + 1)), max: caster.pool("mana").max },
  };
}
