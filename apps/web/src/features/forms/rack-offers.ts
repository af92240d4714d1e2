import type { Rack, SlotChoice } from "@dweomer/events";
import { freeSlots, type Slot } from "@dweomer/events/slots";
import { plain } from "./spell-names";

export function labelOf(choice: SlotChoice): string {
  if (typeof choice === "number") return "Blank";
  return typeof choice === "string" ? choice : `${choice.name} reversed`;
}

/** The slot that a choice fills. A spell that the rack does not offer gets level 0, which has no slots. */
export function slotOf({ spells }: Rack, choice: SlotChoice): Slot {
  if (typeof choice === "number") return { level: choice };
  const { name, reversed } = typeof choice === "string" ? { name: choice, reversed: false } : choice;
  return { level: spells.find((spell) => spell.name === name)?.level ?? 0, spell: name, reversed };
}

/** What the free slots could take, narrowed to the `search`. Names that begin with it come first. */
export function offersOf(rack: Rack, list: SlotChoice[], search: string): SlotChoice[] {
  const sought = plain(search);
  const blanks = rack.allowsBlanks ? rack.slots.map((_, index) => index + 1) : [];
  const forms = rack.spells.flatMap(({ name, reversible }): SlotChoice[] =>
    reversible ? [name, { name, reversed: true }] : [name],
  );
  const filled = list.map((choice) => slotOf(rack, choice));
  const fits = (choice: SlotChoice): boolean => freeSlots(rack.slots, filled, slotOf(rack, choice).level) > 0;
  const late = (choice: SlotChoice): number => Number(!plain(labelOf(choice)).startsWith(sought));
  return [...blanks, ...forms]
    .filter((choice) => fits(choice) && plain(labelOf(choice)).includes(sought))
    .sort((one, other) => late(one) - late(other));
}
