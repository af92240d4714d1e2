import type { View } from "@dweomer/events";
import { isOfParty } from "@dweomer/events/plays";
import { storedNotes } from "../../client/stored-notes";
import { everyoneIn } from "../members/members";
import type { Watch } from "./watches";

export interface Arrangement {
  /** Where the DM has departed from "the party camps, and nobody else". */
  camps: Record<string, boolean>;
  watches: Watch[];
  /** Those off stage who do not rest. */
  awake?: string[];
  ending: "rested" | "watches" | "dawn" | "span";
}

const arrangements = storedNotes<Arrangement>("camp");

export const keepArrangement = arrangements.write;

export function usualArrangement(table: string): Arrangement {
  return arrangements.read(table) ?? { camps: {}, watches: [], ending: "rested" };
}

/** An arrangement as it fits whoever is at the table now. */
export function fitted(
  { camps, watches, awake = [] }: Arrangement,
  view: View,
): { characters: string[]; watches: Watch[]; awake: string[] } {
  const characters = everyoneIn(view)
    .filter((one) => one.activity !== "dead" && (camps[one.id] ?? isOfParty(one)))
    .map(({ id }) => id);
  return { characters, awake, watches: watches.filter(({ character }) => characters.includes(character)) };
}
