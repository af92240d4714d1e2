import { HOUR, type Reckoning, type Refused, refuse, type SpellFigures, spanText } from "@dweomer/events";
import { sumOf } from "../../dice/dice";
import { becoming, startingFrom } from "../../reckoning";
import { knowsWholeList } from "../../spells/access";
import { listedFor } from "../../spells/catalogue";
import { isCure } from "../../spells/cures";
import type { Attempt } from "../../state";
import type { CastingRules, Offer } from "../../system";
import { counted, ordinal } from "../../words";
import { barredBy, paidAtRelease, preparedOffer, spending, useSlot, type Ways, waysWith } from "../slotted/casting";
import type { ActingPreparer, Memory, Noted, Preparer } from "../slotted/memory";
import { countOf, holding, isBlank, type Slot } from "../slotted/slot";
import { isHealer } from "./healing";
import { BLANK_COST, BOOK_HOURS } from "./tables";

export function blankMana(caster: Preparer, level: number): number {
  return caster.number(BLANK_COST, level);
}

/** BL4: a blank of level N costs N mana. BL6: a healer's cure is free. Ruling: its reverse is no cure. */
function blankCost(caster: Preparer, { spell, reversed }: Attempt): Reckoning {
  const mana = blankMana(caster, spell.level);
  const cost = startingFrom(mana, `Mana to fill a blank of the ${ordinal(spell.level)} level`, { rule: "BL4" });
  if (!isHealer(caster) || !isCure(spell)) return cost;
  if (!reversed) return becoming(cost, 0, `A ${caster.as}'s cure is free:`, { rule: "BL6" });
  return { ...cost, steps: [...cost.steps, { text: "A reversed cure is not free", rule: "BL6", ruling: true }] };
}

/** BL4: a wizard or bard must have had the book within 24 hours. */
function bookTooLongGone(caster: Preparer): Refused | undefined {
  const { name, bookLostAt } = caster.character;
  const seconds = caster.number(BOOK_HOURS, 1) * HOUR;
  if (knowsWholeList(caster.as) || bookLostAt === undefined || caster.clock - bookLostAt <= seconds) return undefined;
  return refuse(
    "no-book",
    `${name} has been without the spellbook too long to fill a blank: the limit is ${spanText(seconds)}.`,
  );
}

function blankOffer(caster: Preparer, attempt: Attempt): Offer {
  const { level } = attempt.spell;
  const { value: mana, steps } = blankCost(caster, attempt);
  const blanks = countOf(caster.memory.rack, { level });
  if (blanks === 0) {
    const barred = refuse("no-blank", `${caster.name} has no ${ordinal(level)}-level blank.`);
    return paidAtRelease({ mana }, steps, { barred });
  }
  const held = caster.held("mana");
  const short =
    held < mana ? refuse("cannot-afford", `That costs ${mana} mana, and ${caster.name} has ${held}.`) : undefined;
  return paidAtRelease({ mana }, steps, { note: counted(blanks, "blank"), barred: bookTooLongGone(caster) ?? short });
}

function blankWays(caster: Preparer, spell: SpellFigures): Ways {
  if (countOf(caster.memory.rack, { level: spell.level }) === 0) return {};
  const twoPrices = isHealer(caster) && isCure(spell) && listedFor(caster, spell.name)?.reversible;
  if (!twoPrices) return { blank: { label: "From a blank", intent: { blank: true } } };
  return {
    blank: { label: "From a blank", intent: { blank: true, reversed: false } },
    "blank-reversed": { label: "Reversed, from a blank", intent: { blank: true, reversed: true } },
  };
}

function spend(actor: ActingPreparer, attempt: Attempt): void {
  const { spell, blank, reversed } = attempt;
  useSlot(actor, blank ? { level: spell.level } : holding(spell, reversed));
  if (blank) actor.pay("mana", blankCost(actor, attempt).value, "to fill the blank");
}

export const casting: CastingRules<Memory, Noted> = {
  ways: (caster, spell) => waysWith(caster, spell, blankWays(caster, spell)),
  offer(caster, attempt) {
    if (attempt.ritual) return barredBy(refuse("invalid", "A caster with blanks has no rituals."));
    return attempt.blank ? blankOffer(caster, attempt) : preparedOffer(caster, attempt);
  },
  ...spending(spend),
};

/** BL3: more blanks than mana is allowed, with a warning. */
export function blanksWarning(caster: Preparer, slots: Slot[]): string | undefined {
  const needed = sumOf(slots.filter(isBlank).map(({ level }) => blankMana(caster, level)));
  const { max } = caster.pool("mana");
  return needed > max ? `These blanks would take ${needed} mana, and a full pool is ${max}` : undefined;
}
