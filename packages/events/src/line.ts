import type { Roll } from "./entry";
import type { Prose } from "./events/fields";

/** An entry as one reader may see it. */
export type Line = ToldLine | SecretLine;

/** Holds the place of an entry that is not for this reader. It says nothing else, not even whether it stands. */
export interface SecretLine {
  seq: number;
  kind: "secret";
  undone: false;
}

export interface ToldLine {
  seq: number;
  /** Only "play" can be undone. "play" and "rewind" are moves: the newest move is the one that `undo` takes back. */
  kind: "play" | "rewind" | "chat" | "table";
  undone: boolean;
  /** Wall-clock time, in milliseconds since 1970. */
  at: number;
  /** The game clock just after it. */
  clock: number;
  /** A seat's id, or `DM`. */
  by: string;
  /** Whom it is about, for filtering. */
  characters: string[];
  /** For chat, only the words that were said. */
  prose: Prose;
  rolls?: Roll[];
  sums?: Sum[];
  /** The DM overruled a rule or a number. */
  ruling?: boolean;
  /** For the DM only: the party sees none of this line, or only part. */
  unseen?: "all" | "part";
  /** For a whisper: a seat's id, or `DM`. */
  to?: string;
  /** For a roll from the tray: what it came to, which can be applied as damage or healing. */
  total?: number;
  /** For a rewind: the entry that the game went back to. */
  rewoundTo?: number;
}

/** One step of arithmetic: {of: "mana", text: "85 − 14 = 71", why: "a 3rd-level spell"}. */
export interface Sum {
  /** A name, where the line is about more than one character. */
  who?: string;
  /** A pool's name, "hp" or "coins". Absent for a remark that has no number of its own. */
  of?: string;
  text: string;
  why?: string;
}

/** An event as its reader may see it: whole, or cut down to its type and character. */
export type SeenEvent = { type: string } & Record<string, unknown>;
