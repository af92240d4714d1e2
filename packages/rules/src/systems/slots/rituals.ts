import {
  type Form,
  isRefused,
  MINUTE,
  priceText,
  type Refused,
  refuse,
  type SpellFigures,
  spanText,
} from "@dweomer/events";
import { figuresOf } from "../../engine/rulebook/figures";
import { bookOf, findInBook, outOfReach } from "../../engine/system/access";
import type { Offer } from "../../engine/system/casting-rules";
import { shortOfCoins } from "../../engine/system/coins";
import type { StudyRules } from "../../engine/system/deeds";
import { spellInReach } from "../../engine/system/reach";
import { startingFrom, times } from "../../engine/text/working";
import { paidAtRelease } from "../slotted/casting";
import type { Memory, Noted, Preparer } from "../slotted/memory";
import { RITUAL_PRICE, RITUALS } from "./tables";

function noRituals(caster: Preparer): Refused | undefined {
  if (!caster.option(RITUALS)) return refuse("invalid", "Rituals are not in use at this table.");
  return caster.as === "wizard" ? undefined : refuse("invalid", "Only a wizard can perform a ritual.");
}

/** BL7: so many minutes whatever the spell, and so many coins for each of its levels. */
function termsOf(caster: Preparer, { level }: SpellFigures): { seconds: number; coins: number; why: string } {
  const [minutes, coins] = [caster.number(RITUAL_PRICE, 1, 0), caster.number(RITUAL_PRICE, 1, 1)];
  return { seconds: minutes * MINUTE, coins: level * coins, why: `a ritual, at ${coins} a spell level` };
}

/** A ritual is a study, and is paid for by the time it is cast. Only the DM can force one to take no time. */
export function ritualOffer(caster: Preparer, spell: SpellFigures): Offer {
  if (caster.casting && !caster.casting.forced) return paidAtRelease({}, [], {});
  const basis = { rule: "BL7" };
  const each = startingFrom(caster.number(RITUAL_PRICE, 1, 1), "In coins, each level of a ritual costs", basis);
  const { value: coins, steps } = times(each, spell.level, "The spell's level", basis);
  const slow = `That ritual takes ${spanText(termsOf(caster, spell).seconds)}, so begin it as a study.`;
  return paidAtRelease({ coins }, steps, { barred: noRituals(caster) ?? refuse("invalid", slow) });
}

export const ritual: StudyRules<Memory, Noted> = {
  plan(actor, { spell: name, values }) {
    if (!name) return refuse("invalid", "Name the spell of the ritual.");
    const reversed = values?.reversed === true;
    const spell = actor.overrule(noRituals(actor)) ?? spellInReach(actor, name, reversed);
    if (isRefused(spell)) return spell;
    const { seconds, coins, why } = termsOf(actor, spell);
    const subject = { spell: spell.name, level: spell.level, reversed };
    // C13: components are paid for at the release, which must not find the purse short.
    const short = shortOfCoins(actor, coins + actor.componentCost(spell));
    return (
      actor.overrule(short) ??
      actor.payCoins(coins, why) ?? { seconds, doing: ["ritual work on ", { spell: spell.name }], subject }
    );
  },

  // Ruling: a ritual that is broken off is lost, and its coins with it.
  end(actor, { subject }, _seconds, finished) {
    if (!finished) return;

    const name = String(subject.spell);
    const spell = figuresOf(findInBook(actor, name) ?? { name, level: Number(subject.level) });
    actor.castAtOnce(spell, { ritual: true, reversed: subject.reversed === true });
  },
};

export function ritualForms(caster: Preparer): Form[] {
  if (noRituals(caster)) return [];
  const choices = bookOf(caster)
    .filter((spell) => !outOfReach(caster, spell.name, spell))
    .map((spell) => {
      const { seconds, coins } = termsOf(caster, spell);
      return { value: spell.name, label: `${spell.name}: ${spanText(seconds)}, ${priceText({ coins })}` };
    });
  const form: Form = {
    id: "ritual",
    group: "magic",
    title: "Perform a ritual",
    hint: "It needs no slot. The coins are paid now, and the spell is released when the time is up.",
    submit: "Begin",
    command: { type: "study", kind: "ritual" },
    fields: [
      { kind: "choice", path: ["spell"], label: "Spell", choices },
      { kind: "toggle", path: ["values", "reversed"], label: "Reversed", optional: true },
    ],
  };
  return choices.length > 0 ? [form] : [];
}
