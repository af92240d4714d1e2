import type { Slot } from "@dweomer/events";
import {
  blanksWarning,
  HOUR,
  ordinal,
  type Refused,
  refuse,
  type SpellFigures,
  spanText,
  type Working,
} from "@dweomer/events";
import { z } from "zod";
import { cureSpells } from "../../data/tables.json";
import { NAME } from "../../engine/system/caster";
import type { Attempt, CastingRules, Offer } from "../../engine/system/casting-rules";
import { counted } from "../../engine/text/words";
import { becoming, startingFrom } from "../../engine/text/working";
import type { Ways } from "../slotted/casting";
import { paidAtRelease, preparedOffer, spending, unready, useSlot, waysWith } from "../slotted/casting";
import type { ActingPreparer, Memory, Noted, Preparer } from "../slotted/memory";
import { countOf, holding } from "../slotted/slot";
import { isHealer } from "./healing";
import { BLANK_COST, BOOK_HOURS } from "./tables";

export const castFields = z.object({ blank: z.boolean().optional() });
export type CastFields = z.infer<typeof castFields>;

export function blankMana(caster: Preparer, level: number): number {
  return caster.number(BLANK_COST, level);
}

function isFreeCure(caster: Preparer, { name }: SpellFigures): boolean {
  return isHealer(caster) && cureSpells.includes(name);
}

/** BL4: a blank of level N costs N mana. BL6: a healer's cure is free. Ruling: its reverse is no cure. */
function blankCost(caster: Preparer, { spell, reversed }: Attempt): Working {
  const mana = blankMana(caster, spell.level);
  const cost = startingFrom(mana, `Filling a ${ordinal(spell.level)}-level blank costs`, { rule: "BL4" });
  if (!isFreeCure(caster, spell)) return cost;
  if (!reversed) return becoming(cost, 0, `A ${caster.as}'s cure is free:`, { rule: "BL6" });
  return { ...cost, steps: [...cost.steps, { text: "A reversed cure is not free", rule: "BL6", ruling: true }] };
}

/** BL4: a wizard or bard must have had the book within 24 hours. */
function bookTooLongGone(caster: Preparer): Refused | undefined {
  const { bookLostAt } = caster;
  const seconds = caster.number(BOOK_HOURS, 1) * HOUR;
  if (caster.class.wholeList || bookLostAt === undefined || caster.clock - bookLostAt <= seconds) return undefined;
  return refuse(
    "no-book",
    `${NAME} has been without the spellbook too long to fill a blank: the limit is ${spanText(seconds)}.`,
  );
}

function blankOffer(caster: Preparer, attempt: Attempt): Offer {
  const { level } = attempt.spell;
  const { value: mana, steps } = blankCost(caster, attempt);
  const blanks = countOf(caster.memory.rack, { level });
  if (blanks === 0) {
    const barred = refuse("no-blank", `${NAME} has no ${ordinal(level)}-level blank.`);
    return paidAtRelease({ mana }, steps, { barred });
  }
  const held = caster.held("mana");
  const short = held < mana ? refuse("cannot-afford", `That costs ${mana} mana, and ${NAME} has ${held}.`) : undefined;
  return paidAtRelease({ mana }, steps, { note: counted(blanks, "blank"), barred: bookTooLongGone(caster) ?? short });
}

function blankWays(caster: Preparer, spell: SpellFigures): Ways {
  if (countOf(caster.memory.rack, { level: spell.level }) === 0) return {};
  const twoPrices = isFreeCure(caster, spell) && caster.listed(spell.name)?.reversible;
  if (!twoPrices) return { blank: { label: "From a blank", intent: { blank: true } } };
  return {
    blank: { label: "From a blank", intent: { blank: true, reversed: false } },
    "blank-reversed": { label: "Reversed, from a blank", intent: { blank: true, reversed: true } },
  };
}

function spend(actor: ActingPreparer, attempt: Attempt<CastFields>): void {
  const { spell, blank, reversed } = attempt;
  useSlot(actor, blank ? { level: spell.level } : holding(spell, reversed));
  if (blank) actor.pay("mana", blankCost(actor, attempt).value, "to fill the blank");
}

export const casting: CastingRules<Memory, Noted, CastFields> = {
  ways: (caster, spell) => waysWith(caster, spell, blankWays(caster, spell)),
  unready,
  offer: (caster, attempt) => (attempt.blank ? blankOffer(caster, attempt) : preparedOffer(caster, attempt)),
  describe: ({ blank }) => (blank ? "from a blank" : undefined),
  ...spending(spend),
};

export function warningFor(caster: Preparer, slots: Slot[]): string | undefined {
  return blanksWarning(slots, (level) => blankMana(caster, level), caster.pool("mana").max);
}
