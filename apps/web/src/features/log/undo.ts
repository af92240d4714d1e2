import type { Line, Rewind, ToldLine, Viewer } from "@dweomer/events";
import { rewindsIn, standing, undosIn } from "@dweomer/events/timeline";
import { proseText } from "../../ui/prose";
import { isTold } from "../lines/wording";

/** The lines that this reader's Undo and Redo name. The server has the last word. */
export interface Reversible {
  /** The newest move that stands. For an amendment, its notice. */
  undo?: ToldLine;
  /** The newest undo or rewind that no play has followed. */
  redo?: ToldLine;
}

export function reversibleIn(lines: Line[], viewer: Viewer): Reversible {
  const stands = standing(rewindsIn(lines));
  const moves = lines.filter(isTold).filter(({ seq, kind }) => (kind === "play" || kind === "rewind") && stands(seq));
  const move = moves.findLast(({ rewind, batch }) => (rewind ? rewind === "correction" : !batch || batch.undo));
  if (viewer.role !== "dm") {
    const own = viewer.role === "player" && move?.by === viewer.seat;
    return own && !move.rolls?.length ? { undo: move } : {};
  }
  // The secret moves that were played again after a player's undo are no new play.
  const since = move?.batch?.undo ? move.batch.first : (move?.seq ?? 0);
  const redo = moves.findLast(({ seq, rewind }) => seq >= since && rewind && /^(undo|rewind)/.test(rewind));
  return { undo: move, redo };
}

/**
 * The lines that are told, with the notice of each correction that was undone marked so, as its lines are. `skipped` are
 * the undos in the gaps between the lines, as a search leaves them.
 */
export function withUndoneNotices(lines: Line[], skipped: Rewind[]): ToldLine[] {
  const inForce = standing([...skipped, ...undosIn(lines)].sort((one, other) => one.seq - other.seq));
  return lines
    .filter(isTold)
    .map((line) => (line.rewind === "correction" && !inForce(line.seq) ? { ...line, undone: true } : line));
}

/** What undoing a move, or redoing what a rewind took back, is about: "the correction of “Wren takes 5 damage.”" */
export function subjectOf({ rewind, about, prose }: ToldLine): string {
  if (!rewind) return `“${proseText(prose)}”`;
  if (rewind === "rewind") return "all that the rewind took back";
  const line = about ? `“${proseText(about)}”` : "an earlier line";
  return rewind.endsWith("correction") ? `the correction of ${line}` : line;
}
