import type { Slot } from "@dweomer/events";
import { ordinal, type Price, type Prose, refuse, type SpellFigures, type Step, type Way } from "@dweomer/events";
import { NAME } from "../../engine/system/caster";
import type { Attempt, CastingRules, Offer } from "../../engine/system/casting-rules";
import type { ActingPreparer, Memory, Noted, Preparer } from "./memory";
import { countOf, holding, slotText } from "./slot";

export type Ways = Record<string, Pick<Way, "label" | "intent">>;

/** BL4: nothing is paid before the release. */
export function paidAtRelease(price: Price, steps: Step[], { note, barred }: Pick<Offer, "note" | "barred">): Offer {
  return { price, steps, phases: { activate: {}, focus: {}, release: price }, note, barred };
}

/** BL4: a prepared spell costs only its slot. Ruling: a level 0 spell needs none. */
export function preparedOffer({ memory }: Preparer, { spell, reversed }: Attempt): Offer {
  if (spell.level === 0) {
    return paidAtRelease({}, [{ text: "A level 0 spell needs no slot", rule: "BL4", ruling: true }], {
      note: "no slot",
    });
  }
  const slot = holding(spell, reversed);
  const count = countOf(memory.rack, slot);
  const steps = [{ text: `Prepared, it costs only its ${ordinal(spell.level)}-level slot`, rule: "BL4" }];
  if (count > 0) return paidAtRelease({}, steps, { note: `${count} prepared` });
  const barred = refuse("not-prepared", `${NAME} does not have ${slotText(slot)} prepared.`);
  return paidAtRelease({}, steps, { barred });
}

const PREPARED = { label: "Prepared", intent: { reversed: false } };
const REVERSED = { label: "Reversed", intent: { reversed: true } };

/** The forms of a spell that are prepared, and then `others`. With none, it gives the plain way, to carry the refusal. */
export function waysWith({ memory: { rack } }: Preparer, spell: SpellFigures, others: Ways = {}): Ways {
  if (spell.level === 0) return { cast: {} };
  const ways: Ways = {};
  if (countOf(rack, holding(spell)) > 0) ways.prepared = PREPARED;
  if (countOf(rack, holding(spell, true)) > 0) ways.reversed = REVERSED;
  Object.assign(ways, others);
  return Object.keys(ways).length > 0 ? ways : { prepared: PREPARED };
}

/** A spell that no slot holds, and that no blank could become. */
export const unready: CastingRules<Memory>["unready"] = {
  among({ memory: { rack } }) {
    const held = new Set(rack.map(({ spell, level }) => spell ?? level));
    return ({ name, level }) => level > 0 && !held.has(name) && !held.has(level);
  },
  ways: { prepared: { ...PREPARED, barred: "It is not prepared." } },
};

/** C14: a forced casting takes the slot only if there is one. */
export function useSlot(actor: ActingPreparer, slot: Slot, told?: Prose): void {
  const count = countOf(actor.memory.rack, slot);
  const why = count > 0 ? `${slotText(slot)}: ${count} − 1 = ${count - 1} prepared` : undefined;
  actor.note({ type: "slot-used", slot }, { told, why });
}

/** BL4: the price goes at the release or on an interruption. Cancelling is free. */
export function spending<Cast>(
  spend: (actor: ActingPreparer, attempt: Attempt<Cast>) => void,
): Pick<CastingRules<Memory, Noted, Cast>, "release" | "abandon"> {
  return {
    release(actor, attempt) {
      spend(actor, attempt);
      return { outcome: "released" };
    },
    abandon(actor, attempt, how) {
      if (how === "interrupted") spend(actor, attempt);
    },
  };
}
