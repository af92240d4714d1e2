import type { PoolWidget } from "@dweomer/events";
import dynamic from "next/dynamic";
import type { ComponentProps, ReactNode } from "react";
import { Meter } from "../meters/meter";

const Counters = dynamic(async () => (await import("./counters")).Counters, { loading: () => null });

/** Past this many, nobody counts pips or beads, and a bar says more. */
const MOST_COUNTERS = { gauge: 0, pips: 24, beads: 60 };

interface PoolMeterProps extends Pick<ComponentProps<typeof Meter>, "now" | "max" | "layout" | "figures" | "why"> {
  widget: PoolWidget;
}

/** A pool, drawn as its widget asks. */
export function PoolMeter({ widget, now, max, ...rest }: PoolMeterProps): ReactNode {
  const { kind, label, tone, marks, rises } = widget;
  const ahead = marks?.filter(({ at }) => (rises ? at > now : at < now));
  const next = ahead?.sort((one, other) => Math.abs(one.at - now) - Math.abs(other.at - now))[0];
  const counted = max > 0 && Math.max(now, max) <= MOST_COUNTERS[kind];
  return (
    <Meter
      {...{ label, tone, marks, now, max, ...rest }}
      remark={next && `${next.label} at ${next.at}`}
      remarkAt={next?.at}
      counters={counted ? <Counters strung={kind === "beads"} {...{ now, max }} /> : undefined}
      wide={counted && kind === "beads"}
    />
  );
}
