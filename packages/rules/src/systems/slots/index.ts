import { refuse } from "@dweomer/events";
import { EDITION } from "../../options";
import type { Attempt } from "../../state";
import type { Offer } from "../../system";
import { type SlottedSystem, slotted } from "../slotted";
import type { Tradition } from "../slotted/capacity";
import { barredBy, preparedOffer, spending, useSlot, waysWith } from "../slotted/casting";
import { classesWith } from "../slotted/classes";
import type { ActingPreparer, Preparer } from "../slotted/memory";
import { rackTallies } from "../slotted/rulings";
import { rackForms, rackWidgets } from "../slotted/sheet";
import { holding } from "../slotted/slot";
import { SHARED_GRIDS } from "../slotted/tables";
import { ritual, ritualForms, ritualOffer } from "./rituals";
import { RITUAL_PRICE, RITUALS, WISDOM } from "./tables";

/** BL1: Wisdom gives bonus slots, to 2e priests only. */
function bonusSlots(caster: Preparer): number[] {
  const blessed = caster.as === "priest" && caster.option(EDITION) === "2e";
  return blessed ? caster.numbers(WISDOM, caster.abilities.wis) : [];
}

function offer(caster: Preparer, attempt: Attempt): Offer {
  if (attempt.blank) return barredBy(refuse("no-blank", `${caster.name}'s slots hold spells, and no blanks.`));
  return attempt.ritual ? ritualOffer(caster, attempt.spell) : preparedOffer(caster, attempt);
}

function spend(actor: ActingPreparer, { spell, reversed, ritual }: Attempt): void {
  if (!ritual) useSlot(actor, holding(spell, reversed));
}

const tradition: Tradition = { allowsBlanks: false, bonusSlots };
const shared = slotted(tradition);

export const slots: SlottedSystem = {
  ...shared,
  id: "slots",
  name: "Spell slots",
  author: "the standard game",
  summary: "Spells are prepared in slots after a night's sleep, and each can be cast once.",
  classes: classesWith(tradition, ["int"]),
  options: [RITUALS],
  grids: [...SHARED_GRIDS, WISDOM, RITUAL_PRICE],
  pools: () => ({}),
  casting: { ways: waysWith, offer, ...spending(spend) },
  studies: { ...shared.studies, ritual },
  tallies: (actor) => rackTallies(actor, tradition),
  widgets: (caster) => rackWidgets(caster, tradition),
  forms: (caster) => [...rackForms(caster, tradition), ...ritualForms(caster)],
};
