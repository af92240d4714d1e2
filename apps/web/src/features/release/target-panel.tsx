import type { Draft } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { clsx } from "clsx";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Toggle } from "../../ui/input";
import { everyoneIn, type Member } from "../members/members";
import { type Blow, isSimultaneous } from "../wounds/blow";
import { useOutcomes, warningOf } from "./outcome";
import { TargetTile } from "./target-tile";

export interface TargetPanelProps {
  /** Where the amount comes from. */
  head: ReactNode;
  /** Those who have a tile from the start, by the heading that they stand under. The rest are one tap away. */
  groups: Record<string, (member: Member) => boolean>;
  chosen: string[];
  onChoose(ids: string[]): void;
  /** Absent where there is no save to make. */
  saves?: Record<string, boolean | undefined>;
  onSave(id: string, saved: boolean): void;
  blow?: Blow;
  /** The command, once it is complete. */
  draft?: Draft;
  verb: string;
  /** The main button, in place of the one that sends `draft`. */
  first?: ReactNode;
  /** More buttons. */
  children?: ReactNode;
  onDone?(): void;
}

/** Choosing who takes an amount and who saves, with what the rules say will come of it. */
export function TargetPanel(props: TargetPanelProps): ReactNode {
  const { head, groups, chosen, onChoose, saves, onSave, blow, draft, verb, first, children, onDone } = props;
  const living = everyoneIn(useTable().view).filter(({ activity }) => activity !== "dead");
  const { send, pending } = useSend(draft);
  const { outcomes, busy, error } = useOutcomes(draft);
  const [showsAll, setShowsAll] = useState(false);
  const rest = living.filter((member) => !Object.values(groups).some((holds) => holds(member)));
  const sections = [
    ...Object.entries(groups).map(([title, holds]) => ({ title, members: living.filter(holds) })),
    { title: "Anyone else", members: rest.filter(({ id }) => showsAll || chosen.includes(id)) },
  ].filter(({ members }) => members.length > 0);
  const add = (ids: string[]): void => onChoose([...new Set([...chosen, ...ids])]);

  async function deal(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (draft && !isRefused(await send(draft))) onDone?.();
  }

  return (
    <form onSubmit={deal} className="flex flex-col gap-1.5">
      {head}
      {sections.map(({ title, members }, place) => (
        <section key={title} aria-label={title}>
          <div className="flex items-center gap-1">
            <p className="grow font-semibold text-ink-2 text-sm">{title}</p>
            {members.length > 1 && members.some(({ id }) => !chosen.includes(id)) && (
              <Button variant="quiet" onClick={() => add(members.map(({ id }) => id))}>
                All
              </Button>
            )}
            {place === 0 && rest.length > 0 && !showsAll && (
              <Button variant="quiet" onClick={() => setShowsAll(true)}>
                Anyone else
              </Button>
            )}
          </div>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(10.25rem,100%),1fr))] gap-1.5">
            {members.map((member) => {
              const { id } = member;
              const isChosen = chosen.includes(id);
              return (
                <TargetTile
                  key={id}
                  member={member}
                  chosen={isChosen}
                  saved={saves && isChosen && Boolean(saves[id])}
                  settled={isChosen && saves?.[id] !== undefined}
                  outcome={outcomes && (outcomes[id] ?? (busy ? undefined : "none"))}
                  onChoose={(now) => (now ? add([id]) : onChoose(chosen.filter((each) => each !== id)))}
                  onSave={(saved) => {
                    add([id]);
                    onSave(id, saved);
                  }}
                />
              );
            })}
          </ul>
        </section>
      ))}
      {sections.length === 0 && rest.length > 0 && (
        <Button className="self-start" onClick={() => setShowsAll(true)}>
          Choose targets
        </Button>
      )}
      <div className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1.5">
        <p
          role="status"
          aria-busy={busy}
          className={clsx("min-w-48 flex-1 text-sm transition-opacity", busy && "opacity-70")}
        >
          {draft && error
            ? `What will come of it cannot be shown. ${error.message}`
            : warningOf(chosen.flatMap((id) => outcomes?.[id] ?? []))}
        </p>
        {blow &&
          living
            .filter(({ id, casting }) => casting && chosen.includes(id) && id in blow.combat.fighters)
            .map(({ id, name }) => (
              <Toggle
                key={id}
                label={`Simultaneous for ${name}`}
                className="gap-x-2! text-ink-2 text-sm"
                checked={isSimultaneous(blow, id)}
                onChange={({ target }) => blow.rule(id, target.checked)}
              />
            ))}
        {children}
        {first ?? (
          <Button type="submit" variant="main" data-next-step className="min-w-40" disabled={!draft} busy={pending}>
            {verb}
          </Button>
        )}
      </div>
    </form>
  );
}
