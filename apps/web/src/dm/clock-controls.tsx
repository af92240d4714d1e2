import type { CommandOf, View } from "@dweomer/events";
import { HOUR, MINUTE, momentText, spanText, TURN } from "@dweomer/events/clock";
import { isRefused } from "@dweomer/events/refusal";
import { AlarmClockCheck, Ellipsis, Sunrise } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { readMinutes } from "../forms/minutes";
import { useSend, useTable } from "../table/context";
import { Button } from "../ui/button";
import { Input } from "../ui/input";
import { Popover } from "../ui/popover";

type Span = Pick<CommandOf<"advance">, "minutes" | "seconds" | "until">;

/** When the last night is full, the last study done and the last faint over, if that is still to come. */
function readyAt({ characters, clock }: View): number | undefined {
  const deadlines = Object.values(characters).map((one) =>
    "hp" in one ? (one.sleep?.fullAt ?? one.study?.ends ?? one.wakesAt ?? 0) : 0,
  );
  const last = Math.max(...deadlines);
  return last > clock ? last : undefined;
}

export function ClockControls(): ReactNode {
  const { view } = useTable();
  const { send, pending } = useSend();
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const minutes = readMinutes(typed);
  const ready = readyAt(view);

  async function advance(span: Span): Promise<void> {
    if (!isRefused(await send({ type: "advance", ...span }))) setOpen(false);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (minutes) void advance({ minutes });
  }

  const more = (
    <Button variant="quiet" aria-label="Pass more time" title="Pass more time">
      <Ellipsis />
    </Button>
  );
  return (
    <fieldset
      aria-label="Move the clock"
      className="flex min-w-0 divide-x rounded-md border bg-raised *:flex-auto *:whitespace-nowrap *:rounded-none *:text-ink max-sm:*:px-2 max-lg:w-full lg:shrink-0"
    >
      {Object.entries({ Round: view.roundSeconds, Turn: TURN, Hour: HOUR }).map(([unit, seconds]) => (
        <Button
          key={unit}
          variant="quiet"
          busy={pending}
          title={spanText(seconds)}
          onClick={() => advance({ seconds })}
        >
          + {unit}
        </Button>
      ))}
      <Button variant="quiet" busy={pending} onClick={() => advance({ until: "dawn" })}>
        <Sunrise /> Until dawn
      </Button>
      <Popover label="Pass more time" trigger={more} open={open} onOpenChange={setOpen}>
        <form onSubmit={submit} className="flex flex-col gap-3">
          <Input
            label="How long"
            hint={
              minutes
                ? `${spanText(minutes * MINUTE)}, until ${momentText(view.clock + minutes * MINUTE)}`
                : "Such as 45m, 2h 30m or 3 days"
            }
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Button type="submit" variant="main" disabled={!minutes} busy={pending}>
            Let it pass
          </Button>
        </form>
        <div className="mt-4 flex flex-col gap-1 border-t pt-4">
          <Button disabled={!ready} busy={pending} onClick={() => advance({ until: "ready" })}>
            <AlarmClockCheck /> Until everyone is ready
          </Button>
          <p className="text-center text-ink-3 text-xs">
            {ready ? `That is ${momentText(ready)}.` : "No night, study or faint is under way."}
          </p>
        </div>
      </Popover>
    </fieldset>
  );
}
