import type { Preview } from "@dweomer/events";
import { clsx } from "clsx";
import { ArrowRight, Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import { Meter } from "../meters/meter";
import { TONE_CLASSES } from "../meters/tones";
import { type Change, changesIn } from "./changes";

const ROW = "grid grid-cols-[1fr_1rem_1fr] items-start gap-x-3 sm:grid-cols-[5.5rem_1fr_1rem_1fr]";
const GROUP = "grid gap-x-3 sm:grid-cols-[5.5rem_1fr]";

export function PartHeading({ children, aside }: { children: ReactNode; aside?: string }): ReactNode {
  return (
    <div className="flex flex-wrap items-baseline justify-between gap-x-4 pb-1.5">
      <h3 className="font-medium font-serif text-lg">{children}</h3>
      <p className="text-ink-3 text-sm">{aside}</p>
    </div>
  );
}

function Value({ value, side }: { value: Change["after"]; side: string }): ReactNode {
  if (value === undefined) {
    return (
      <p className="flex items-center gap-1.5 py-0.5 text-ink-2 text-sm italic">
        <Dices className="size-4 shrink-0" /> Depends on a roll
      </p>
    );
  }
  if (typeof value === "string") return <p className="py-0.5 text-sm">{value}</p>;
  const { path, label, ...gauge } = value;
  return (
    // The row has a label of its own, so the meter's is left out.
    <div className="grid grid-cols-[0_1fr_auto] items-center [&>*>:first-child]:invisible [&>*>:first-child]:h-0 [&>*>:nth-child(3)]:pl-2">
      <Meter
        layout="rows"
        label={`${label} ${side}`}
        figures={gauge}
        remark={gauge.burned ? `${gauge.burned} burned` : undefined}
        {...gauge}
      />
    </div>
  );
}

function ChangeRow({ change: { what, before, after } }: { change: Change }): ReactNode {
  const tone = typeof before === "string" ? "text-ink-2" : TONE_CLASSES[before.tone];
  return (
    <li className={clsx(ROW, "py-1")}>
      <span className={clsx("py-0.5 font-semibold text-sm max-sm:col-span-3", tone)}>{what}</span>
      <Value value={before} side="before" />
      <ArrowRight role="img" aria-label="becomes" className="mt-1 size-4 text-ink-3" />
      <Value value={after} side="after" />
    </li>
  );
}

/** Each character before and after. */
export function WhatChanges({ preview }: { preview: Preview }): ReactNode {
  const all = changesIn(preview, useTable().view);
  return (
    <section aria-label="What changes">
      <PartHeading aside={all.length > 0 ? "Everyone else stays as they are" : undefined}>What changes</PartHeading>
      {all.length === 0 ? (
        <p className="border-t py-2 text-ink-3">No number changes.</p>
      ) : (
        <div aria-hidden="true" className={clsx(GROUP, "pb-1 text-ink-3 text-xs")}>
          <p className={clsx(ROW, "sm:col-start-2")}>
            <span className="sm:col-start-2">Before</span>
            <span className="-col-start-2">After</span>
          </p>
        </div>
      )}
      {all.map(({ id, name, changes }) => (
        <div key={id} className={clsx(GROUP, "wrap-anywhere border-t py-1.5")}>
          <h4 className="pt-1 font-medium font-serif text-lg">{name}</h4>
          <ul aria-label={name}>
            {changes.map((change) => (
              <ChangeRow key={change.what} change={change} />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
