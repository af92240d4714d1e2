import type { Line, ToldLine, Viewer } from "@dweomer/events";

/** The newest move, if this reader may take it back. The server has the last word. */
export function undoable(lines: Line[], viewer: Viewer): ToldLine | undefined {
  const move = lines.findLast((line): line is ToldLine => line.kind === "play" || line.kind === "rewind");
  if (viewer.role === "dm") return move;
  const own = viewer.role === "player" && move?.by === viewer.seat;
  return own && move.kind === "play" && !move.rolls?.length ? move : undefined;
}
