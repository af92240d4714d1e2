import type { Line, SearchPage, ToldLine } from "@dweomer/events";
import { lineText, searchFor } from "@dweomer/events/line-text";
import { withoutDoubles } from "@dweomer/events/timeline";
import { useInfiniteQuery } from "@tanstack/react-query";
import { useCallback, useMemo } from "react";
import { orThrow } from "../../client/api";
import { everySeat } from "../../client/authors";
import { useChannels, useTable, useTableApi } from "../../client/context";
import { withUndoneNotices } from "./undo";

/** The server is not asked until the typing pauses. */
const TYPING_MS = 250;

interface Shown {
  lines: ToldLine[];
  /** The seq of the oldest line that has been looked at, whether or not it is shown. */
  oldest: number;
  loadOlder(): void;
}

/** The lines that the log shows. Those that are held are searched here, and all older ones by the server. */
export function useShownLines(held: Line[], text: string, character: string): Shown {
  const api = useTableApi();
  const { view } = useTable();
  const { log } = useChannels();
  const isSearch = text !== "" || character !== "";
  const firstHeld = held[0]?.seq ?? 1;
  const { data, fetchNextPage } = useInfiniteQuery({
    // A rewind can strike any older line, or bring it back.
    queryKey: ["search", text, character, firstHeld, held.findLast(({ kind }) => kind === "rewind")?.seq],
    async queryFn({ pageParam: before, signal }) {
      if (before === firstHeld) await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
      signal.throwIfAborted();
      const query = new URLSearchParams({ text, before: `${before}`, ...(character && { character }) });
      return orThrow(api.get<SearchPage>(`search?${query}`));
    },
    initialPageParam: firstHeld,
    getNextPageParam: (page) => page.before,
    enabled: isSearch && firstHeld > 1,
    staleTime: Infinity,
    gcTime: 0,
    retry: true,
  });
  const searchOlder = useCallback(() => void fetchNextPage({ cancelRefetch: false }), [fetchNextPage]);

  const lines = useMemo(() => {
    const found = data?.pages.flatMap(({ entries }) => entries).reverse() ?? [];
    const undos = data?.pages.flatMap((page) => page.undos ?? []) ?? [];
    const [matches, seats] = [searchFor({ text, character }), everySeat(view)];
    const all = withoutDoubles(withUndoneNotices([...found, ...held], undos));
    if (isSearch) return all.filter((line) => matches(lineText(line, seats), line.characters));
    // The newest move is shown however quiet it is, since Undo stands beside it.
    const newest = all.findLast(({ kind }) => kind === "play");
    return all.filter((line) => !line.quiet || line === newest);
  }, [data, held, text, character, isSearch, view]);

  if (!isSearch) return { lines, oldest: firstHeld, loadOlder: log.loadOlder };
  return { lines, oldest: data ? (data.pages.at(-1)?.before ?? 1) : firstHeld, loadOlder: searchOlder };
}
