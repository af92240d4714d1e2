import type { CasterClass, Widget } from "@dweomer/events";
import { unitText } from "@dweomer/events/price";
import { namingOf } from "@dweomer/events/title";
import { capitalised } from "@dweomer/events/words";
import { type ComponentType, Fragment, lazy, type ReactNode, Suspense } from "react";
import { goTo } from "../../client/place";
import { ASIDE } from "../../ui/button";
import { castersOf } from "../members/casters";
import type { Subject } from "../members/subject";
import { type Layout, Meter, Meters } from "../meters/meter";
import { Figure } from "../sheet/figure";
import { Gauge } from "./gauge";
import { Notice } from "./notice";
import type { WidgetProps } from "./widget-props";

/** In the order that they are drawn, since an update puts a new widget last among its caster's. */
const WIDGETS: { [Kind in Widget["kind"]]: ComponentType<WidgetProps<Kind>> } = {
  gauge: Gauge,
  pips: Gauge,
  beads: Gauge,
  countdown: lazy(async () => ({ default: (await import("./countdown")).Countdown })),
  chance: lazy(async () => ({ default: (await import("./chance")).Chance })),
  rack: lazy(async () => ({ default: (await import("./rack")).Rack })),
  ladder: lazy(async () => ({ default: (await import("./ladder")).Ladder })),
  list: lazy(async () => ({ default: (await import("./list")).List })),
  notice: Notice,
};
const KINDS = Object.keys(WIDGETS);

/** Tiles leave out what the spell list under them says too, and a cell has room only for what is spent. */
const LEFT_OUT: Record<Layout, Widget["kind"][]> = {
  rows: [],
  tiles: ["ladder", "list"],
  cell: ["countdown", "chance", "ladder", "list", "notice"],
};

function DrawnWidget<Kind extends Widget["kind"]>(props: WidgetProps<Kind> & { kind: Kind }): ReactNode {
  const Drawn: ComponentType<WidgetProps<Kind>> = WIDGETS[props.kind];
  if (LEFT_OUT[props.layout].includes(props.kind)) return null;
  return (
    <Suspense>
      <Drawn {...props} />
    </Suspense>
  );
}

/** Hit points and their maximum, each of which the DM can overrule. */
export function hitPointFigures(subject: Subject): { now: ReactNode; max: ReactNode } {
  const { hp } = subject.character;
  return {
    now: <Figure subject={subject} label="Hit points" value={hp.now} change={(now) => ({ hp: now })} />,
    max: <Figure subject={subject} label="Max hit points" value={hp.max} change={(maxHp) => ({ maxHp })} />,
  };
}

function HitPoints({ subject, layout }: PoolsProps): ReactNode {
  const { hp } = subject.character;
  return (
    <Meter
      {...hp}
      layout={layout}
      label="Hit points"
      tone="hp"
      figures={hitPointFigures(subject)}
      remark={
        hp.burned > 0 && (
          <>
            <Figure subject={subject} label="Burned" value={hp.burned} change={(burned) => ({ burned })} /> burned
          </>
        )
      }
    />
  );
}

interface PoolsProps {
  subject: Subject;
  layout: Layout;
  only?: CasterClass;
}

/** Each caster, or `only` one, as its system asks to be drawn. It belongs inside `Meters`. */
export function CasterPools({ subject, layout, only }: PoolsProps): ReactNode {
  const casters = castersOf(subject.character).filter(([as]) => !only || as === only);
  return casters.map(([as, caster]) => (
    <Fragment key={as}>
      {casters.length > 1 && (
        <p className="col-span-full mt-1 flex items-center gap-2 text-ink-3 text-xs after:grow after:border-line after:border-t">
          {capitalised(as)}
        </p>
      )}
      {Object.entries(caster.widgets)
        .sort(([, one], [, other]) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind))
        .map(([key, widget]) => (
          <DrawnWidget key={key} kind={widget.kind} {...{ widget, subject, as, caster, layout }} />
        ))}
    </Fragment>
  ));
}

export function Pools(props: PoolsProps): ReactNode {
  return (
    <Meters layout={props.layout}>
      <HitPoints {...props} />
      <CasterPools {...props} />
    </Meters>
  );
}

/** "Wizard 12 · Mana and strain", a line for each class. A `linked` system opens its page of the rules. */
export function Classes({ subject, linked }: { subject: Subject; linked?: boolean }): ReactNode {
  const casters = castersOf(subject.character);
  const { own, renamed } = namingOf(subject.character);
  return (
    <div className="min-w-0 text-ink-3 text-sm">
      {own && <p className="wrap-anywhere">{own}</p>}
      {casters.map(([as, { level, school, system, systemName }]) => (
        <p key={as}>
          {renamed ?? capitalised(as)}{" "}
          <Figure
            subject={subject}
            label={`${capitalised(as)} level`}
            value={level}
            change={(to) => ({ as, level: to })}
          />
          {school && ` · ${school}`} ·{" "}
          {linked ? (
            <button
              type="button"
              aria-label={`${systemName}: read the rules`}
              className={ASIDE}
              onClick={() => goTo({ dialog: "rules", chapter: system })}
            >
              {systemName}
            </button>
          ) : (
            systemName
          )}
        </p>
      ))}
    </div>
  );
}

export function Purse({ subject }: { subject: Subject }): ReactNode {
  const { coins } = subject.character;
  if (coins === undefined) return null;
  return (
    <p className="shrink-0 text-ink-3 text-xs">
      <Figure subject={subject} label="Coins" value={coins} change={(to) => ({ coins: to })} />{" "}
      {unitText("coins", coins)}
    </p>
  );
}
