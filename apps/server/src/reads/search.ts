import { LIMITS, type Rewind, type SearchPage, type ToldLine, type Viewer } from "@dweomer/events";
import { type Search, searchFor } from "@dweomer/events/line-text";
import { lineOf } from "@dweomer/rules";
import { fold, type Head, tableAt } from "../log/log";
import { ENTRIES_PER_SNAPSHOT } from "../log/snapshots";
import { pageRoom } from "./page-room";
import { ENTRIES_PER_BLOCK, indexedLines, searchedText } from "./search-index";

export interface SearchQuery extends Search {
  before?: number;
  limit: number;
}

const stretchOf = (seq: number): number => Math.ceil(seq / ENTRIES_PER_SNAPSHOT);

/** The reader's lines that match, among these seqs. Both are newest first. */
async function* matchesAmong({ log }: Head, viewer: Viewer, search: Search, seqs: number[]): AsyncGenerator<ToldLine> {
  const matches = searchFor(search);
  for (const stretch of new Set(seqs.map(stretchOf))) {
    const wanted = seqs.filter((seq) => stretchOf(seq) === stretch);
    const found: ToldLine[] = [];
    for await (const moment of fold(log, await tableAt(log, Math.min(...wanted) - 1), Math.max(...wanted))) {
      const line = wanted.includes(moment.entry.seq) ? lineOf(moment, viewer) : undefined;
      if (line && line.kind !== "secret" && matches(searchedText(line, moment), line.characters)) found.unshift(line);
    }
    yield* found;
  }
}

/**
 * The index only says where to look. Each result is the reader's own line, matched again, and where a page ends depends
 * on nothing but those lines. So neither can give away a secret.
 */
export async function searchPage(head: Head, viewer: Viewer, query: SearchQuery): Promise<SearchPage> {
  const newest = Math.min(head.table.seq, (query.before ?? Infinity) - 1);
  const firstBlock = Math.ceil(newest / ENTRIES_PER_BLOCK) - 1;
  const lastBlock = Math.max(0, firstBlock + 1 - LIMITS.entriesPerSearch / ENTRIES_PER_BLOCK);
  const [matches, fits] = [searchFor(query), pageRoom()];
  const entries: ToldLine[] = [];
  const undos: Rewind[] = [];
  const undosFrom = (first: number, until: number = newest + 1): Rewind[] =>
    undos.filter(({ seq }) => first <= seq && seq < until);
  /** The undos between the page's last line and `first` take room too. */
  const fitsBackTo = (first: number, line?: ToldLine): boolean => fits([line, undosFrom(first, entries.at(-1)?.seq)]);
  function pageFrom(first: number): SearchPage {
    const covered = undosFrom(first);
    return { entries, undos: covered.length > 0 ? covered : undefined, before: first > 1 ? first : undefined };
  }
  for (let block = firstBlock; block >= lastBlock; block--) {
    const indexed = await indexedLines(head, viewer, block);
    undos.push(...indexed.undos.toReversed());
    const seqs = indexed.rows
      .filter(([seq, text, characters]) => seq <= newest && matches(text, characters))
      .map(([seq]) => seq);
    for await (const line of matchesAmong(head, viewer, query, seqs.reverse())) {
      if (!fitsBackTo(line.seq, line)) return pageFrom(entries.at(-1)?.seq ?? line.seq + 1);
      if (entries.push(line) === query.limit) return pageFrom(line.seq);
    }
  }
  const oldest = lastBlock * ENTRIES_PER_BLOCK + 1;
  return pageFrom(fitsBackTo(oldest) ? oldest : (entries.at(-1)?.seq ?? oldest));
}
