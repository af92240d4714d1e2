import { LIMITS, type SearchPage, type ToldLine, type Viewer } from "@dweomer/events";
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
  for (let block = firstBlock; block >= lastBlock; block--) {
    const seqs = (await indexedLines(head, viewer, block))
      .filter(([seq, text, characters]) => seq <= newest && matches(text, characters))
      .map(([seq]) => seq);
    for await (const line of matchesAmong(head, viewer, query, seqs.reverse())) {
      if (!fits(line)) return { entries, before: line.seq + 1 };
      if (entries.push(line) === query.limit) return { entries, before: line.seq > 1 ? line.seq : undefined };
    }
  }
  return { entries, before: lastBlock > 0 ? lastBlock * ENTRIES_PER_BLOCK + 1 : undefined };
}
