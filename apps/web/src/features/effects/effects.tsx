import type { EffectView, View } from "@dweomer/events";
import { momentText } from "@dweomer/events/clock";
import { Dices, Hourglass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSend, useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { Popover } from "../../ui/popover";
import { type Subject, usePowers } from "../members/subject";
import { EffectForm } from "./effect-form";
import { timeLeftText } from "./time-left";

const ROW = "flex min-h-7 min-w-0 grow items-center gap-2 text-left";

function lastingText({ endsAt, duration, unrolled, count }: EffectView, { clock, roundSeconds }: View): string {
  if (endsAt === undefined) return duration ? `${duration}${unrolled ? "" : ", not timed"}` : "until ended";
  if (endsAt > clock) return `${timeLeftText(endsAt - clock, roundSeconds)} left`;
  return count === undefined ? "ends this round" : `ends on count ${count}`;
}

function Effect({ subject, id, effect }: { subject: Subject; id: string; effect: EffectView }): ReactNode {
  const { view } = useTable();
  const { acts, overrules } = usePowers(subject.character);
  const { send, pending } = useSend();
  const [open, setOpen] = useState(false);
  const of = { character: subject.id, effect: id };
  const face = (
    <>
      <Hourglass aria-hidden="true" className="size-3.5 shrink-0 text-ink-3" />
      <i className="wrap-anywhere min-w-0 grow font-serif text-ink-2 text-prose leading-tight">{effect.name}</i>{" "}
      <span className="wrap-anywhere max-w-1/2 shrink-0 text-right text-ink-3 text-xs in-data-brief:max-w-2/3">
        {lastingText(effect, view)}
      </span>
    </>
  );
  // A player can end only what their own character began (C12).
  const mayEnd = overrules || (acts && !effect.byDm);
  return (
    <li className="flex items-center gap-2">
      {mayEnd ? (
        <Popover
          open={open}
          onOpenChange={setOpen}
          label={effect.name}
          trigger={
            <button type="button" className={`${ROW} -mx-1.5 rounded-md px-1.5 pointer-coarse:min-h-9 hover:bg-raised`}>
              {face}
            </button>
          }
        >
          <div className="flex flex-col gap-2">
            {effect.endsAt !== undefined && <p className="text-ink-2 text-sm">Ends on {momentText(effect.endsAt)}.</p>}
            {overrules && <EffectForm of={of} effect={effect} onDone={() => setOpen(false)} />}
            <Button busy={pending} onClick={() => send({ type: "end-effect", ...of })}>
              End it now
            </Button>
          </div>
        </Popover>
      ) : (
        <div className={ROW}>{face}</div>
      )}
      {acts && effect.unrolled && (
        <Button
          aria-label={`Roll the duration of ${effect.name}`}
          className="my-0.5 shrink-0 px-2!"
          busy={pending}
          onClick={() => send({ type: "time-effect", ...of })}
        >
          <Dices /> Roll
        </Button>
      )}
    </li>
  );
}

/** What is running on a character, soonest to end first. */
export function Effects({ subject }: { subject: Subject }): ReactNode {
  const end = ({ endsAt }: EffectView): number => endsAt ?? Number.MAX_SAFE_INTEGER;
  const effects = Object.entries(subject.character.effects).sort(
    ([id, one], [otherId, other]) => end(one) - end(other) || id.localeCompare(otherId),
  );
  if (effects.length === 0) return null;
  return (
    <ul aria-label="Effects">
      {effects.map(([id, effect]) => (
        <Effect key={id} {...{ subject, id, effect }} />
      ))}
    </ul>
  );
}
