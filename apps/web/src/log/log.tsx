import type { ToldLine } from "@dweomer/events";
import { Search } from "lucide-react";
import { lazy, type ReactNode, Suspense, useDeferredValue, useMemo, useState } from "react";
import { useChannels, useTable } from "../table/context";
import { Waiting } from "../ui/notice";
import { useStore } from "../ui/store";
import { Chat } from "./chat";
import { Row } from "./row";
import { Scroller } from "./scroller";
import { undoable } from "./undo";
import { isTold, lineText } from "./wording";

const RewindDialog = lazy(async () => ({ default: (await import("./rewind-dialog")).RewindDialog }));

export function Log(): ReactNode {
  const { view, viewer } = useTable();
  const { log } = useChannels();
  const held = useStore(log.lines);
  const [chosen, setChosen] = useState("");
  const [typed, setTyped] = useState("");
  const [opened, setOpened] = useState<number>();
  const [rewindTo, setRewindTo] = useState<ToldLine>();

  // A rewind can take the chosen character away.
  const character = chosen in view.characters ? chosen : "";
  const words = useDeferredValue(typed.trim().toLowerCase());
  const lines = useMemo(
    () =>
      held
        .filter(isTold)
        .filter((line) => !character || line.characters.includes(character))
        .filter((line) => !words || lineText(line, view.seats).toLowerCase().includes(words)),
    [held, character, words, view.seats],
  );
  const move = undoable(held, viewer);

  return (
    <section aria-label="Log" className="flex min-h-0 flex-1 flex-col">
      <div className="flex items-center gap-3 border-b py-2 pr-3 pl-5">
        <h2 className="font-medium font-serif text-lg">Log</h2>
        <label className="relative flex min-w-0 flex-1 items-center">
          <Search className="pointer-events-none absolute left-2 size-4 text-ink-3" />
          <input
            type="search"
            aria-label="Search the log"
            placeholder="Search"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            className="min-h-control pointer-coarse:min-h-11 w-full rounded-md pl-8 pointer-coarse:text-base text-sm"
          />
        </label>
        <select
          aria-label="Whose lines"
          value={character}
          onChange={(event) => setChosen(event.target.value)}
          className="min-h-control pointer-coarse:min-h-11 w-26 truncate rounded-md bg-surface font-semibold pointer-coarse:text-base text-ink-2 text-sm"
        >
          <option value="">Everyone</option>
          {Object.entries(view.characters).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {held[0] ? (
        <Scroller key={`${character}/${words}`} lines={lines} oldest={held[0].seq} loadOlder={log.loadOlder}>
          {(line) => (
            <Row
              line={line}
              open={line.seq === opened}
              undoable={line === move}
              onToggle={() => setOpened(line.seq === opened ? undefined : line.seq)}
              onRewind={viewer.role === "dm" && move && line.seq < move.seq ? () => setRewindTo(line) : undefined}
            />
          )}
        </Scroller>
      ) : (
        <Waiting>Reading the log…</Waiting>
      )}
      {viewer.role !== "spectator" && <Chat />}
      <Suspense>{rewindTo && <RewindDialog to={rewindTo} onClose={() => setRewindTo(undefined)} />}</Suspense>
    </section>
  );
}
