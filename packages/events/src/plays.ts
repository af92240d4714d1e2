import type { Viewer } from "./protocol";

/** Whether a character is this player's to act for. A borrower plays it just as its owner does. */
export function plays(viewer: Viewer, character: { owner?: string; lentTo?: string } | undefined): boolean {
  return viewer.role === "player" && (character?.owner === viewer.seat || character?.lentTo === viewer.seat);
}
