import { type Field, type Refused, refuse, type SlotChoice } from "@dweomer/events";
import { bookOf, highestLevelOf } from "../../spells/access";
import { listedFor } from "../../spells/catalogue";
import type { StudyOrder } from "../../system";
import { plainText } from "../../tell/prose";
import { capitalised, ordinal } from "../../words";
import { capacityOf, type Tradition } from "./capacity";
import type { Preparer } from "./memory";
import { atLevel, choiceOf, distinct, holding, keyOf, type Slot, slotProse } from "./slot";

export function labelOf(slot: Slot): string {
  return capitalised(plainText(slotProse(slot)));
}

/** Everything that one of the caster's slots could hold. */
export function fillingsOf(caster: Preparer, tradition: Tradition): Slot[] {
  const blanks = tradition.allowsBlanks ? capacityOf(caster, tradition).map((_, index) => ({ level: index + 1 })) : [];
  const spells = bookOf(caster)
    .filter(({ status }) => status === "known")
    .flatMap((spell) => [holding(spell), ...(listedFor(caster, spell.name)?.reversible ? [holding(spell, true)] : [])]);
  return distinct([...blanks, ...spells, ...caster.memory.rack, ...caster.memory.list]);
}

/** One choice for each slot, starting from `contents`. */
export function rackFields(caster: Preparer, tradition: Tradition, contents: Slot[]): Field[] {
  const fillings = fillingsOf(caster, tradition);
  const usable = capacityOf(caster, tradition).slice(0, highestLevelOf(caster));
  return usable.flatMap((slots, index) => {
    const level = index + 1;
    const choices = atLevel(fillings, level).map((slot) => ({ value: keyOf(slot), label: labelOf(slot) }));
    const held = atLevel(contents, level).map(keyOf);
    return Array.from({ length: slots }, (_, place): Field => {
      const label = `${ordinal(level)} level, slot ${place + 1}`;
      return {
        kind: "choice",
        path: ["values", `${level}-${place + 1}`],
        label,
        optional: true,
        choices,
        value: held[place],
      };
    });
  });
}

/** Reads what those fields send. */
export function choicesSent(
  caster: Preparer,
  tradition: Tradition,
  values: StudyOrder["values"] = {},
): SlotChoice[] | Refused {
  const fillings = new Map<unknown, Slot>(fillingsOf(caster, tradition).map((slot) => [keyOf(slot), slot]));
  const choices: SlotChoice[] = [];
  for (const value of Object.values(values)) {
    const slot = fillings.get(value);
    if (!slot) return refuse("invalid", `"${value}" is nothing that ${caster.name} can prepare.`);
    choices.push(choiceOf(slot));
  }
  return choices;
}
