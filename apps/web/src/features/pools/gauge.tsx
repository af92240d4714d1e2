import type { ReactNode } from "react";
import { usePowers } from "../members/subject";
import { isInUse } from "../meters/gauges";
import { Figure } from "../sheet/figure";
import { type Question, Reasons, Why } from "../sheet/why";
import { PoolMeter } from "./pool-meter";
import type { WidgetProps } from "./widget-props";

export function Gauge({ widget, subject, as, caster, layout }: WidgetProps<"gauge" | "pips" | "beads">): ReactNode {
  const { pool, label } = widget;
  const { acts } = usePowers(subject.character);
  const amounts = caster.pools[pool];
  if (!amounts || !isInUse(amounts)) return null;
  const question: Question = { character: subject.id, as, about: "pools", name: pool };
  const maxLabel = `Max ${label.toLowerCase()}`;
  return (
    <PoolMeter
      {...{ layout, widget, ...amounts }}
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
