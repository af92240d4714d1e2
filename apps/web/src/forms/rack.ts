import type { Rack, SlotChoice } from "@dweomer/events";
import { plain } from "./spell-names";

export function labelOf(choice: SlotChoice): string {
  if (typeof choice === "number") return "Blank";
  return typeof choice === "string" ? choice : `${choice.name} reversed`;
}

/** Undefined for a spell that the rack does not offer. */
export function levelOf({ spells }: Rack, choice: SlotChoice): number | undefined {
  if (typeof choice === "number") return choice;
  return spells.find(({ name }) => name === (typeof choice === "string" ? choice : choice.name))?.level;
}

/** What the slots with room could still take, narrowed to the `search`. Names that begin with it come first. */
export function offersOf(rack: Rack, list: SlotChoice[], search: string): SlotChoice[] {
  const sought = plain(search);
  const blanks = rack.allowsBlanks ? rack.slots.map((_, index) => index + 1) : [];
  const forms = rack.spells.flatMap(({ name, reversible }): SlotChoice[] =>
    reversible ? [name, { name, reversed: true }] : [name],
  );
  const room = rack.slots.map(
    (slots, index) => slots - list.filter((held) => levelOf(rack, held) === index + 1).length,
  );
  const late = (choice: SlotChoice): number => Number(!plain(labelOf(choice)).startsWith(sought));
  return [...blanks, ...forms]
    .filter((choice) => (room[(levelOf(rack, choice) ?? 0) - 1] ?? 0) > 0 && plain(labelOf(choice)).includes(sought))
    .sort((one, other) => late(one) - late(other));
}

/** BL3: only what is not held already takes time. */
export function minutesFor(rack: Rack, list: SlotChoice[]): number {
  const kept = (rack.time?.held ?? []).map((choice) => JSON.stringify(choice));
  let levels = 0;
  for (const choice of list) {
    const match = kept.indexOf(JSON.stringify(choice));
    if (match >= 0) kept.splice(match, 1);
    else levels += levelOf(rack, choice) ?? 0;
  }
  return levels * (rack.time?.levelMinutes ?? 0);
}

export function manaFor({ mana }: Rack, list: SlotChoice[]): number {
  return list.reduce<number>(
    (sum, choice) => sum + (typeof choice === "number" ? (mana?.costs[choice - 1] ?? 0) : 0),
    0,
  );
}
