import { type Audience, diff, type Found, type Line, type Viewer } from "@dweomer/events";
import { audienceOf, type Table, type Views, viewsOf } from "@dweomer/rules";
import type { Ports } from "../log/ports";
import { groupOf, linesFor, type Telling } from "./telling";
import { type Books, booksOf, type Change, changeOf, withBooks } from "./updates";

/** Sends one table's views and updates. Each is built and encoded once, for all the connections that get the same. */
export interface Feed {
  /** Sends the whole view, and from then on every update. */
  start(connection: string, viewer: Viewer, table: Table, watched?: string[]): void;
  /** Sends the books of these characters, and from then on every change to them. */
  watch(connection: string, table: Table, characters: string[]): void;
  stop(connection: string): void;
  /** Sends everyone the whole view again. */
  restart(table: Table): void;
  /** Draws the views that `prepare` will need, and yields the thread in between. */
  drawAhead(table: Table): Promise<void>;
  /** Builds the updates for one atomic batch, and returns the function that sends them. */
  prepare(telling: Telling, before: Table, after: Table): () => void;
}

interface Reader {
  viewer: Viewer;
  /** The characters whose spells it is looking at, and their books as it holds them. */
  watching?: { characters: string[]; books: Books };
}

interface Parcel {
  connections: string[];
  change: Change;
  lines: Line[];
}

type NewBooks = [NonNullable<Reader["watching"]>, Books][];

export function createFeed(ports: Pick<Ports, "send" | "yieldThread">): Feed {
  const readers = new Map<string, Reader>();
  /** The views of the last two tables asked about: the head, and the one that may follow it. */
  let drawn: ({ table: Table } & Partial<Record<Audience, Views>>)[] = [];

  function viewsFor(table: Table, viewer: Viewer): Views {
    let views = drawn.find((each) => each.table === table);
    if (!views) {
      views = { table };
      drawn = [...drawn.slice(-1), views];
    }
    const audience = audienceOf(viewer);
    views[audience] ??= viewsOf(table, audience);
    return views[audience];
  }

  /** A spectator's screen lists no spells, and a crowd of them must go on sharing one update. */
  function setWatching(reader: Reader, table: Table, characters: string[]): void {
    const allowed = reader.viewer.role === "spectator" ? [] : characters;
    reader.watching = { characters: allowed, books: booksOf(viewsFor(table, reader.viewer), allowed) };
  }

  function sendView(connection: string, reader: Reader, table: Table, watched = reader.watching?.characters): void {
    if (watched) setWatching(reader, table, watched);
    const { view } = viewsFor(table, reader.viewer);
    ports.send([connection], "view", reader.watching ? { ...view, books: reader.watching.books } : view);
  }

  /** A function of its own, so that the moments and all that was made on the way are freed before the wait for the disk. */
  function pack(telling: Telling, before: Table, after: Table): { parcels: Parcel[]; newBooks: NewBooks } {
    const found: Found = new Map();
    const shared = new Map<string, Parcel>();
    const parcels: Parcel[] = [];
    const newBooks: NewBooks = [];

    function parcelFor(viewer: Viewer): Parcel {
      const name = groupOf(telling, viewer);
      const known = shared.get(name);
      if (known) return known;
      const [was, now] = [viewsFor(before, viewer).view, viewsFor(after, viewer).view];
      const change = changeOf(telling.goesBack[audienceOf(viewer)], was, now, found);
      const lines = linesFor(telling, viewer);
      // When nothing in an entry is secret, the DM and the party get the very same.
      const twin = [...shared.values()].find(
        (other) => other.lines.every((line, place) => line === lines[place]) && !diff(other.change, change),
      );
      const parcel = twin ?? { connections: [], change, lines };
      shared.set(name, parcel);
      if (!twin) parcels.push(parcel);
      return parcel;
    }

    for (const [connection, { viewer, watching }] of readers) {
      const parcel = parcelFor(viewer);
      let { change } = parcel;
      if (watching) {
        const books = booksOf(viewsFor(after, viewer), watching.characters);
        newBooks.push([watching, books]);
        if (watching.characters.length > 0) change = withBooks(change, watching.books, books, found);
      }
      if (change === parcel.change) parcel.connections.push(connection);
      else parcels.push({ connections: [connection], change, lines: parcel.lines });
    }

    return { parcels, newBooks };
  }

  return {
    start(connection, viewer, table, watched) {
      const known = readers.get(connection);
      const reader = known ?? { viewer };
      sendView(connection, reader, table, known ? undefined : watched);
      readers.set(connection, reader);
    },
    watch(connection, table, characters) {
      const reader = readers.get(connection);
      if (!reader) return;
      setWatching(reader, table, characters);
      ports.send([connection], "books", reader.watching?.books ?? {});
    },
    stop: (connection) => void readers.delete(connection),
    restart(table) {
      for (const [connection, reader] of readers) sendView(connection, reader, table);
    },
    async drawAhead(table) {
      const oneOfEach = new Map([...readers.values()].map(({ viewer }) => [audienceOf(viewer), viewer]));
      for (const viewer of oneOfEach.values()) {
        await ports.yieldThread();
        viewsFor(table, viewer);
      }
      await ports.yieldThread();
    },
    prepare(telling, before, after) {
      if (readers.size === 0) return () => {};
      const { parcels, newBooks } = pack(telling, before, after);
      return () => {
        drawn = drawn.filter(({ table }) => table === after);
        for (const [watching, books] of newBooks) watching.books = books;
        for (const { connections, change, lines } of parcels) {
          const { seq, patch, view } = change;
          if (connections.length > 0) ports.send(connections, "update", { seq, patch, view, lines });
        }
      };
    },
  };
}
