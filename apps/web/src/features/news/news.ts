import type { Line, ToldLine } from "@dweomer/events";
import { placeOf, standing, undosIn, withoutDoubles } from "@dweomer/events/timeline";
import { isTold } from "../lines/wording";

export interface Player {
  seat: string;
  plays(character: string): boolean;
}

/**
 * What a player has yet to be told, of the lines after `readThrough`: the answers to their disputes, each correction that
 * touches them followed by those lines as they now read, and the undoing of such a correction.
 */
export function newsIn(held: Line[], { seat, plays }: Player, readThrough: number): ToldLine[] {
  const lines = held.filter(isTold);
  const answersThem = ({ answers }: ToldLine): boolean => answers?.includes(seat) ?? false;
  function touchedBy(notice: ToldLine): ToldLine[] {
    return lines.filter(({ seq, batch, altered, by, characters }) => {
      if (batch?.first !== notice.seq) return false;
      if (seq === notice.seq + 1 && answersThem(notice)) return true;
      return altered && (by === seat || characters.some(plays));
    });
  }
  const corrections = lines.filter(
    (line) => line.rewind === "correction" && (answersThem(line) || touchedBy(line).length > 0),
  );
  const undos = undosIn(lines);
  const inForce = standing(undos);
  function turnsOneOver({ seq }: ToldLine): boolean {
    const [before, after] = [seq - 1, seq].map((last) => standing(undos.filter((undo) => undo.seq <= last)));
    return corrections.some(({ seq: notice }) => {
      const now = inForce(notice);
      // One that is back in force, and still unread, speaks for itself.
      return notice < seq && before?.(notice) !== now && after?.(notice) === now && !(now && notice > readThrough);
    });
  }

  const news = lines.flatMap((line) => {
    if (line.seq <= readThrough) return [];
    if (!line.rewind) return answersThem(line) ? line : [];
    if (!inForce(line.seq)) return [];
    if (corrections.includes(line)) return [line, ...touchedBy(line)];
    return line.rewind !== "correction" && turnsOneOver(line) ? line : [];
  });
  if (news.length === 0) return news;
  const versions = new Map(withoutDoubles(lines).map((line) => [placeOf(line), line]));
  const current = news.map((line) => versions.get(placeOf(line)) ?? line);
  return current.filter((line, index) => current.lastIndexOf(line) === index);
}
