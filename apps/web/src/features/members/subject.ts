import type { WholeCharacter } from "@dweomer/events";
import { plays } from "@dweomer/events/plays";
import { useTable } from "../../client/context";

/** What this viewer may do with a character: act for it, and overrule its numbers. */
export function usePowers(character: WholeCharacter): { acts: boolean; overrules: boolean } {
  const { viewer, live } = useTable();
  const overrules = live && viewer.role === "dm";
  return { overrules, acts: overrules || (live && plays(viewer, character)) };
}

/** A character that the viewer sees whole, with its id. */
export interface Subject {
  id: string;
  character: WholeCharacter;
}
