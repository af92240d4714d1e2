import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { usePowers } from "../members/subject";
import { Meter } from "../meters/meter";
import { Figure } from "../sheet/figure";
import { type Question, Reasons, Why } from "../sheet/why";
import type { WidgetProps } from "./widget-props";

const Counters = dynamic(async () => (await import("./counters")).Counters, { loading: () => null });

/** Past this many, nobody counts pips or beads, and a bar says more. */
const MOST_COUNTERS = { gauge: 0, pips: 24, beads: 60 };

export function Gauge({ widget, subject, as, caster, layout }: WidgetProps<"gauge" | "pips" | "beads">): ReactNode {
  const { kind, pool, label, tone, marks, rises } = widget;
  const { acts } = usePowers(subject.character);
  const amounts = caster.pools[pool];
  if (!amounts || (amounts.max === 0 && amounts.now === 0)) return null;
  const question: Question = { character: subject.id, as, about: "pools", name: pool };
  const maxLabel = `Max ${label.toLowerCase()}`;
  const counted = amounts.max > 0 && Math.max(amounts.now, amounts.max) <= MOST_COUNTERS[kind];
  const ahead = marks?.filter(({ at }) => (rises ? at > amounts.now : at < amounts.now));
  const next = ahead?.sort((one, other) => Math.abs(one.at - amounts.now) - Math.abs(other.at - amounts.now))[0];
  return (
    <Meter
      {...{ layout, label, tone, marks, ...amounts }}
      remark={next && `${next.label} at ${next.at}`}
      counters={counted ? <Counters strung={kind === "beads"} {...amounts} /> : undefined}
      wide={counted && kind === "beads"}
      why={acts && <Why title={`${maxLabel} is ${amounts.max}`} question={question} />}
      figures={{
        now: (
          <Figure
            subject={subject}
            label={label}
            value={amounts.now}
            change={(now) => ({ as, pools: { [pool]: now } })}
          />
        ),
        max: (
          <Figure
            subject={subject}
            label={maxLabel}
            value={amounts.max}
            change={(max) => ({ as, maxima: { [pool]: max } })}
          >
            <p className="mt-1 font-serif text-lg">Why {amounts.max}?</p>
            <Reasons {...question} />
          </Figure>
        ),
      }}
    />
  );
}
