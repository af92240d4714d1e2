/** A filled slot. Without a spell it is a blank (BL3). */
export interface Slot {
  level: number;
  spell?: string;
  reversed?: boolean;
}

export function isBlank(slot: Slot): boolean {
  return slot.spell === undefined;
}

/** Slots with the same key are interchangeable. */
export function keyOf({ level, spell, reversed }: Slot): string {
  return spell === undefined ? `blank:${level}` : `${reversed ? "reversed" : "spell"}:${spell}`;
}

/** What is left of `slots` once each of `taken` has cancelled one like it. */
export function less(slots: Slot[], taken: Slot[]): Slot[] {
  const keys = taken.map(keyOf);
  return slots.filter((slot) => {
    const match = keys.indexOf(keyOf(slot));
    if (match >= 0) keys.splice(match, 1);
    return match < 0;
  });
}

/** How many more slots of a level could be filled. Below zero, the list does not fit. `capacity` starts at the 1st. */
export function freeSlots(capacity: number[], list: Slot[], level: number): number {
  return (capacity[level - 1] ?? 0) - list.filter((slot) => slot.level === level).length;
}

/** BL3: preparing takes time for each level of whatever is not held already. */
export function levelsToPrepare(list: Slot[], held: Slot[] = []): number {
  return less(list, held).reduce((levels, { level }) => levels + level, 0);
}

/** BL3: more blanks than there is mana to fill is allowed, with a warning. */
export function blanksWarning(list: Slot[], manaFor: (level: number) => number, maxMana: number): string | undefined {
  const needed = list.filter(isBlank).reduce((mana, { level }) => mana + manaFor(level), 0);
  return needed > maxMana ? `These blanks would take ${needed} mana, and a full pool is ${maxMana}` : undefined;
}
