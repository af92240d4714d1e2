import { z } from "zod";
import { EDITION } from "../../engine/rulebook/options";
import type { Attempt, Offer } from "../../engine/system/casting-rules";
import { type SlottedSystem, slotted } from "../slotted";
import type { SlotRules } from "../slotted/capacity";
import { preparedOffer, spending, unready, useSlot, waysWith } from "../slotted/casting";
import { classesWith } from "../slotted/classes";
import type { ActingPreparer, Preparer } from "../slotted/memory";
import { rackTallies } from "../slotted/rulings";
import { rackForms, rackWidgets } from "../slotted/sheet";
import { holding } from "../slotted/slot";
import { SHARED_TABLES } from "../slotted/tables";
import { ritual, ritualForms, ritualOffer } from "./rituals";
import { RITUAL_PRICE, RITUALS, WISDOM } from "./tables";

/** BL1: Wisdom gives bonus slots, to 2e priests only. */
function bonusSlots(caster: Preparer): number[] {
  const blessed = caster.as === "priest" && caster.option(EDITION) === "2e";
  return blessed ? caster.numbers(WISDOM, caster.abilities.wis) : [];
}

const castFields = z.object({ ritual: z.boolean().optional() });
type CastFields = z.infer<typeof castFields>;

function offer(caster: Preparer, attempt: Attempt<CastFields>): Offer {
  return attempt.ritual ? ritualOffer(caster, attempt.spell) : preparedOffer(caster, attempt);
}

function spend(actor: ActingPreparer, { spell, reversed, ritual }: Attempt<CastFields>): void {
  if (!ritual) useSlot(actor, holding(spell, reversed));
}

const slotRules: SlotRules = { allowsBlanks: false, keepsSchoolSlot: true, bonusSlots };
const shared = slotted(slotRules);

export const slots: SlottedSystem<CastFields> = {
  ...shared,
  id: "slots",
  name: "Spell slots",
  author: "the standard game",
  summary: "Spells are prepared in slots after a night's sleep, and each can be cast once.",
  standard: true,
  classes: classesWith(slotRules, ["int"]),
  options: [RITUALS],
  ruleTables: [...SHARED_TABLES, WISDOM, RITUAL_PRICE],
  pools: () => ({}),
  castFields,
  casting: {
    ways: waysWith,
    unready,
    offer,
    describe: ({ ritual }) => (ritual ? "as a ritual" : undefined),
    ...spending(spend),
  },
  studies: { ...shared.studies, ritual },
  tallies: (actor) => rackTallies(actor, slotRules),
  widgets: (caster) => rackWidgets(caster, slotRules),
  forms: (caster) => [...rackForms(caster, slotRules), ...ritualForms(caster)],
};
