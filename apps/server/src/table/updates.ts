import {
  type Audience,
  type Book,
  DM,
  diff,
  type Found,
  rewoundIn,
  type Update,
  type View,
  type Viewer,
} from "@dweomer/events";
import type { Moment, Views } from "@dweomer/rules";

/** The part of an update that a whole audience shares: everything but its lines. */
export type Change = Omit<Update, "lines">;

export type Books = Record<string, Book>;

/** The sender as an entry's `by` names them. Spectators send nothing. */
export function senderOf(viewer: Viewer): string {
  if (viewer.role === "player") return viewer.seat;
  return viewer.role === "dm" ? DM : "spectator";
}

export function changeOf(wentBack: boolean, before: View, after: View, found?: Found): Change {
  if (wentBack) return { seq: after.seq, view: after };
  return { seq: after.seq, patch: diff(before, after, found) };
}

/** Whether a batch begins with a rewind that this audience learns of. */
export function goesBack([first]: Moment[], audience: Audience): boolean {
  const rewound = first && rewoundIn(first.entry);
  return rewound !== undefined && (audience === "dm" || !rewound.secret);
}

/** The books of those of these characters that the audience may see. */
export function booksOf({ bookOf }: Views, characters: string[]): Books {
  const books: Books = {};
  for (const id of characters) {
    const book = bookOf(id);
    if (book) books[id] = book;
  }
  return books;
}

/** The change for one who watches some books. It is the audience's own, if those are as they were. */
export function withBooks(change: Change, before: Books, after: Books, found?: Found): Change {
  if (change.view) return { ...change, view: { ...change.view, books: after } };
  const books = diff(before, after, found);
  return books ? { ...change, patch: { ...change.patch, books } } : change;
}
