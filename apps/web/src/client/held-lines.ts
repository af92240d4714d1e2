import type { EntryPage, Line } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { createStore, type Store } from "../ui/store";
import { type Api, orThrow } from "./api";
import type { ConnectionState } from "./connection";

const FIRST_PAGE = 100;
const RETRY_MS = 2_000;

export interface HeldLines {
  /** A run of the log without gaps, oldest first, that ends at the view. Empty until the first page comes. */
  lines: Store<Line[]>;
  /** Reaches one page further back. */
  loadOlder(): void;
}

/**
 * The last entry that none of the `fresh` lines can have struck or restored. A redo reaches as far back as the rewind
 * that it takes back, so each rewind on the way is followed too.
 */
function lastUntouched(held: Line[], fresh: Line[]): number {
  const targetOf = (line: Line): number => (line.kind === "rewind" && line.rewoundTo) || Infinity;
  let last = Math.min(...fresh.map(targetOf));
  if (last === Infinity) return last;
  for (const line of held.toReversed()) {
    if (line.seq >= last) last = Math.min(last, targetOf(line));
  }
  return last;
}

/** Follows the connection. One read is under way at a time, so lines can neither repeat nor come out of order. */
export function createHeldLines(api: Api, connection: Store<ConnectionState>): HeldLines {
  const lines = createStore<Line[]>([]);
  let olderWanted = false;
  let reading = false;

  async function read(after: number, last: number): Promise<Line[]> {
    if (after >= last) return [];
    const limit = Math.min(last - after, LIMITS.entriesPerPage);
    const { entries } = await orThrow(api.get<EntryPage>(`entries?after=${after}&limit=${limit}`));
    // A page of long lines ends early.
    return [...entries, ...(await read(entries.at(-1)?.seq ?? last, last))];
  }

  async function catchUp(head: number, arrived: Line[] = []): Promise<Line[]> {
    const held = lines.get();
    const [first, last] = [held[0]?.seq ?? 0, held.at(-1)?.seq ?? 0];
    const tooFarBehind = head - last > LIMITS.entriesPerPage;
    if (last === 0 || head < last || tooFarBehind) return read(Math.max(0, head - FIRST_PAGE), head);

    const fresh = arrived[0]?.seq === last + 1 && arrived.at(-1)?.seq === head ? arrived : await read(last, head);
    const kept = Math.max(first - 1, lastUntouched(held, fresh));
    return kept >= last ? held.concat(fresh) : held.slice(0, kept - first + 1).concat(await read(kept, head));
  }

  async function reachBack(): Promise<Line[]> {
    const held = lines.get();
    const last = (held[0]?.seq ?? 1) - 1;
    const older = await read(Math.max(0, last - LIMITS.entriesPerPage), last);
    olderWanted = false;
    return older.concat(held);
  }

  async function work(): Promise<void> {
    const { view, connected, lines: arrived } = connection.get();
    if (reading || !view || !connected) return;
    const behind = lines.get().at(-1)?.seq !== view.seq;
    if (!behind && !olderWanted) return;
    reading = true;
    await (behind ? catchUp(view.seq, arrived) : reachBack()).then(
      lines.set,
      () => new Promise((resolve) => setTimeout(resolve, RETRY_MS)),
    );
    reading = false;
    void work();
  }

  connection.subscribe(work);
  return {
    lines,
    loadOlder() {
      olderWanted = true;
      void work();
    },
  };
}
