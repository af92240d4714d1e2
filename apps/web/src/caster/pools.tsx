import type { CasterClass, Widget } from "@dweomer/events";
import { type ComponentType, Fragment, lazy, type ReactNode, Suspense } from "react";
import { goTo } from "../table/place";
import { ASIDE } from "../ui/button";
import { Figure } from "./figure";
import { type Layout, Meter, Meters } from "./meter";
import type { Subject } from "./queries";
import { Gauge } from "./widgets/gauge";
import { Notice } from "./widgets/notice";
import type { WidgetProps } from "./widgets/props";
import { capitalised, castersOf, unitText } from "./wording";

/** In the order that they are drawn, since an update puts a new widget last among its caster's. */
const WIDGETS: { [Kind in Widget["kind"]]: ComponentType<WidgetProps<Kind>> } = {
  gauge: Gauge,
  pips: Gauge,
  beads: Gauge,
  countdown: lazy(async () => ({ default: (await import("./widgets/countdown")).Countdown })),
  chance: lazy(async () => ({ default: (await import("./widgets/chance")).Chance })),
  rack: lazy(async () => ({ default: (await import("./widgets/rack")).Rack })),
  ladder: lazy(async () => ({ default: (await import("./widgets/ladder")).Ladder })),
  list: lazy(async () => ({ default: (await import("./widgets/list")).List })),
  notice: Notice,
};
const KINDS = Object.keys(WIDGETS);

/** Tiles stand over a spell list, which says all that these would. */
const ON_CARDS_ONLY: Widget["kind"][] = ["ladder", "list"];

function DrawnWidget<Kind extends Widget["kind"]>(props: WidgetProps<Kind> & { kind: Kind }): ReactNode {
  const Drawn: ComponentType<WidgetProps<Kind>> = WIDGETS[props.kind];
  if (props.layout === "tiles" && ON_CARDS_ONLY.includes(props.kind)) return null;
  return (
    <Suspense>
      <Drawn {...props} />
    </Suspense>
  );
}

function HitPoints({ subject, layout }: { subject: Subject; layout: Layout }): ReactNode {
  const { hp } = subject.character;
  return (
    <Meter
      {...hp}
      layout={layout}
      label="Hit points"
      tone="hp"
      figures={{
        now: <Figure subject={subject} label="Hit points" value={hp.now} change={(now) => ({ hp: now })} />,
        max: <Figure subject={subject} label="Max hit points" value={hp.max} change={(maxHp) => ({ maxHp })} />,
      }}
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

/** Hit points, then each caster, or `only` one, as its system asks to be drawn. */
export function Pools({ subject, layout, only }: { subject: Subject; layout: Layout; only?: CasterClass }): ReactNode {
  const casters = castersOf(subject.character).filter(([as]) => !only || as === only);
  return (
    <Meters layout={layout}>
      <HitPoints subject={subject} layout={layout} />
      {casters.map(([as, caster]) => (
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
      ))}
    </Meters>
  );
}

/** "Wizard 12 · Mana and strain", a line for each class. A `linked` system opens its page of the rules. */
export function Classes({ subject, linked }: { subject: Subject; linked?: boolean }): ReactNode {
  const casters = castersOf(subject.character);
  return (
    <div className="min-w-0 text-ink-3 text-sm">
      {casters.length === 0 && "Not a caster"}
      {casters.map(([as, { level, school, system, systemName }]) => (
        <p key={as}>
          {capitalised(as)}{" "}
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
