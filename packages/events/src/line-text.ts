import type { Prose } from "./events/fields";
import type { ToldLine } from "./line";
import { DM } from "./terms";

// A line as plain text. The server searches the log and a page searches the lines that it holds, and both must agree.

export interface Search {
  /** Found anywhere in a line's text, whatever its case. */
  text: string;
  /** The id of one whom the line must be about. */
  character?: string;
}

type Seats = Record<string, { name: string }>;

export function proseText(prose: Prose): string {
  return prose
    .map((piece) => (typeof piece === "string" ? piece : "name" in piece ? piece.name : piece.spell))
    .join("");
}

/** For the middle of a sentence: "Theo", "the DM". */
export function nameOf(author: string, seats: Seats): string {
  return author === DM ? "the DM" : (seats[author]?.name ?? "a player");
}

/** The line as it is searched and read aloud. */
export function lineText(line: ToldLine, seats: Seats): string {
  const words = proseText(line.prose);
  if (line.dropped) return `${line.corrected?.how === "strike" ? "Struck" : "Dropped"}: ${words}`;
  return line.kind === "chat" ? `${nameOf(line.by, seats)} ${line.to ? "whispers" : "says"}: ${words}` : words;
}

/** Says whether a line with this text, and about these characters, is one that is looked for. */
export function searchFor({ text, character }: Search): (text: string, characters: string[]) => boolean {
  const words = text.toLowerCase();
  return (said, about) => (!character || about.includes(character)) && said.toLowerCase().includes(words);
}
