import type { View, WholeCharacter } from "@dweomer/events";
import { isOfParty } from "@dweomer/events/plays";

export interface Member extends WholeCharacter {
  id: string;
}

/** The characters whose numbers the reader can see, sorted by name. */
export function everyoneIn({ characters }: View): Member[] {
  return Object.entries(characters)
    .flatMap(([id, one]) => ("hp" in one ? [{ ...one, id }] : []))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}

export function livingParty(view: View): Member[] {
  return everyoneIn(view).filter((one) => isOfParty(one) && one.activity !== "dead");
}
