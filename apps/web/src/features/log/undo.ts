import type { Line, ToldLine, Viewer } from "@dweomer/events";

/** The newest move, if this reader may take it back. For an amendment that is its notice. The server has the last word. */
export function undoable(lines: Line[], viewer: Viewer): ToldLine | undefined {
  const move = lines.findLast(
    (line): line is ToldLine => line.kind === "rewind" || (line.kind === "play" && !line.batch),
  );
  if (viewer.role === "dm") return move;
  const own = viewer.role === "player" && move?.by === viewer.seat;
  return own && move.kind === "play" && !move.rolls?.length ? move : undefined;
}
