import type { Viewer } from "./protocol";
import type { WholeCharacter } from "./view";

/** Whether a character is this player's to act for. A borrower plays it just as its owner does. */
export function plays(viewer: Viewer, character: { owner?: string; lentTo?: string } | undefined): boolean {
  return viewer.role === "player" && (character?.owner === viewer.seat || character?.lentTo === viewer.seat);
}

/** The party is whoever is played or in the open, which leaves the DM's foes and monsters out. */
export function isOfParty({
  visibility,
  owner,
  claimable,
  monster,
}: Pick<WholeCharacter, "visibility" | "owner" | "claimable" | "monster">): boolean {
  return (visibility === "open" && !monster) || Boolean(owner || claimable);
}
