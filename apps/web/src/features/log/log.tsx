import { LIMITS } from "@dweomer/events/limits";
import { placeOf } from "@dweomer/events/timeline";
import { Search } from "lucide-react";
import { lazy, type ReactNode, Suspense, useDeferredValue, useMemo, useState } from "react";
import { useChannels, useTable } from "../../client/context";
import { Waiting } from "../../ui/notice";
import { useStore } from "../../ui/store";
import { WhoseLines } from "../lines/whose-lines";
import { Chat } from "./chat";
import { type Challenge, LineActions } from "./line-actions";
import { Row } from "./row";
import { Scroller } from "./scroller";
import { useShownLines } from "./search";
import { reversibleIn } from "./undo";
import { UndoBar } from "./undo-buttons";

const RewindDialog = lazy(async () => ({ default: (await import("../corrections/rewind-dialog")).RewindDialog }));
const CorrectDialog = lazy(async () => ({ default: (await import("../corrections/correct-dialog")).CorrectDialog }));
const TakeBackDialog = lazy(async () => ({
  default: (await import("../corrections/take-back-dialog")).TakeBackDialog,
}));
const DisputeDialog = lazy(async () => ({ default: (await import("../disputes/dispute-dialog")).DisputeDialog }));

export function Log(): ReactNode {
  const { view, viewer } = useTable();
  const { log } = useChannels();
  const held = useStore(log.lines);
  const [chosen, setChosen] = useState("");
  const [typed, setTyped] = useState("");
  const [opened, setOpened] = useState<number>();
  const [challenged, setChallenged] = useState<Challenge>();
  const close = (): void => setChallenged(undefined);

  // A rewind can take the chosen character away.
  const character = chosen in view.characters ? chosen : "";
  const words = useDeferredValue(typed.trim().toLowerCase());
  const shown = useShownLines(held, words, character);
  const { undo, redo } = useMemo(() => reversibleIn(held, viewer), [held, viewer]);
  const newestMove = held.findLast(({ kind }) => kind === "play" || kind === "rewind")?.seq ?? 0;

  return (
    <section aria-label="Log" className="flex min-h-0 flex-1 flex-col">
      <div className="flex items-center gap-3 border-b py-2 pr-3 pl-5">
        <h2 className="whitespace-nowrap font-medium font-serif text-lg">Session {view.session?.number ?? 1}</h2>
        <label className="relative flex min-w-0 flex-1 items-center">
          <Search className="pointer-events-none absolute left-2 size-4 text-ink-3" />
          <input
            type="search"
            aria-label="Search the log"
            placeholder="Search"
            maxLength={LIMITS.searchLength}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            className="min-h-control pointer-coarse:min-h-11 w-full rounded-md pl-8 pointer-coarse:text-base text-sm lg:max-xl:placeholder:text-transparent"
          />
        </label>
        <WhoseLines characters={view.characters} chosen={character} onChoose={setChosen} />
      </div>
      {held[0] ? (
        <Scroller key={`${character}/${words}`} {...shown}>
          {(line) => (
            <Row
              line={line}
              open={placeOf(line) === opened}
              undoable={line === undo && !redo}
              onToggle={() => setOpened(placeOf(line) === opened ? undefined : placeOf(line))}
            >
              <LineActions line={line} newestMove={newestMove} onChallenge={setChallenged} />
            </Row>
          )}
        </Scroller>
      ) : (
        <Waiting>Reading the log…</Waiting>
      )}
      <UndoBar undo={undo} redo={redo} />
      {viewer.role !== "spectator" && <Chat />}
      <Suspense>
        {challenged?.how === "rewind" && <RewindDialog to={challenged.line} newestMove={newestMove} onClose={close} />}
        {challenged?.how === "correct" && <CorrectDialog entry={challenged.line.seq} onClose={close} />}
        {challenged?.how === "take back" && <TakeBackDialog line={challenged.line} onClose={close} />}
        {challenged?.how === "dispute" && <DisputeDialog line={challenged.line} onClose={close} />}
      </Suspense>
    </section>
  );
}
