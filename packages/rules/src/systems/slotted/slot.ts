import type { Prose, Slot, SlotChoice, SpellFigures } from "@dweomer/events";
import { isBlank, keyOf, ordinal } from "@dweomer/events";
import { z } from "zod";
import { inSeries, joined, plainText } from "../../engine/text/prose";

export const slotSchema = z.object({ level: z.int(), spell: z.string().optional(), reversed: z.boolean().optional() });

/** C5: a slot holds the form that was prepared. */
export function holding({ name, level }: SpellFigures, reversed?: boolean): Slot {
  return reversed ? { level, spell: name, reversed } : { level, spell: name };
}

/** Whether two slots have the same key. A view asks this of every spell and slot, so it builds no text. */
function isLike(one: Slot, other: Slot): boolean {
  return one.spell === other.spell && (isBlank(one) ? one.level === other.level : !one.reversed === !other.reversed);
}

export function countOf(slots: Slot[], like: Slot): number {
  return slots.reduce((count, slot) => (isLike(slot, like) ? count + 1 : count), 0);
}

export function atLevel(slots: Slot[], level: number): Slot[] {
  return slots.filter((slot) => slot.level === level);
}

/** One of each kind, lowest level first. */
export function distinct(slots: Slot[]): Slot[] {
  return [...new Map(slots.map((slot) => [keyOf(slot), slot])).values()].sort((one, other) => one.level - other.level);
}

/** The slot as a command would name it. */
export function choiceOf({ level, spell, reversed }: Slot): SlotChoice {
  if (spell === undefined) return level;
  return reversed ? { name: spell, reversed } : spell;
}

/** "Light reversed", "a 2nd-level blank" */
export function slotProse({ level, spell, reversed }: Slot): Prose {
  if (spell === undefined) return [`${level === 8 ? "an" : "a"} ${ordinal(level)}-level blank`];
  return reversed ? [{ spell }, " reversed"] : [{ spell }];
}

export function slotText(slot: Slot): string {
  return plainText(slotProse(slot));
}

/** "Sleep ×2, Web and a 2nd-level blank" */
export function slotsProse(slots: Slot[]): Prose {
  const kinds = distinct(slots).map((slot) => {
    const count = countOf(slots, slot);
    return joined([slotProse(slot), count > 1 ? [` ×${count}`] : []]);
  });
  return kinds.length > 0 ? inSeries(kinds) : ["nothing"];
}
