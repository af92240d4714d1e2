import { plays } from "@dweomer/events/plays";
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { useChannels, useTable } from "../../client/context";
import { storedNotes } from "../../client/stored-notes";
import { useStore } from "../../ui/store";
import { newsIn } from "./news";

const NewsBanner = lazy(async () => ({ default: (await import("./news-banner")).NewsBanner }));

/** A phone that was closed reads back this far for what it missed. */
const MOST_LINES_MISSED = 2_000;

const linesRead = storedNotes<number>("news-read");

/** Tells a player what the DM has made of their disputes and their past, whichever pane they are on. */
export function PlayerNews({ seat }: { seat: string }): ReactNode {
  const { table, view } = useTable();
  const { log } = useChannels();
  const lines = useStore(log.lines);
  const [stored, setStored] = useState(() => linesRead.read(table));
  const waiting = (view.disputes ?? []).filter(({ by }) => by === seat);
  // Whoever raises a dispute has seen what came before it.
  const readThrough = Math.max(stored ?? 0, ...waiting.map(({ seq }) => seq));
  const { characters } = view;
  const news = useMemo(() => {
    const isTheirs = (id: string): boolean => {
      const character = characters[id];
      return character !== undefined && "hp" in character && plays({ role: "player", seat }, character);
    };
    return newsIn(lines, { seat, plays: isTheirs }, readThrough);
  }, [lines, characters, seat, readThrough]);

  const [first, last] = [lines[0], lines.at(-1)];
  const hasGap = first && (stored === undefined ? "batch" in first && first.batch : first.seq > stored + 1);
  const readsBack = Boolean(hasGap) && lines.length < MOST_LINES_MISSED;
  useEffect(() => {
    if (first && readsBack) log.loadOlder();
    else if (last && news.length === 0) linesRead.write(table, last.seq);
  }, [first, last, readsBack, news, log, table]);

  if (news.length === 0 && waiting.length === 0) return null;
  return (
    <Suspense>
      <NewsBanner news={news} seat={seat} waiting={waiting.length} onDismiss={() => setStored(last?.seq)} />
    </Suspense>
  );
}
