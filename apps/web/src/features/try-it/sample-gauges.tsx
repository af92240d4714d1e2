import type { ReactNode } from "react";
import { Fragment } from "react";
import { Meter, Meters } from "../meters/meter";
import { Chance } from "../pools/chance";
import { Notice } from "../pools/notice";
import { PoolMeter } from "../pools/pool-meter";
import type { TrialRun } from "./trial-run";

/** The sample caster's pools and conditions, and their hit points once the rules have touched those. */
export function SampleGauges({ run: { character, caster } }: { run: TrialRun }): ReactNode {
  const { hp } = character;
  const effects = Object.values(character.effects).map(({ name }) => name);
  return (
    <Meters layout="rows">
      {hp.now < hp.max && <Meter {...hp} layout="rows" label="Hit points" tone="hp" figures={hp} />}
      {Object.entries(caster.widgets).map(([key, widget]) => {
        if (widget.kind === "notice") return <Notice key={key} widget={widget} />;
        if (widget.kind === "chance") return <Chance key={key} widget={widget} />;
        const amounts = "pool" in widget && caster.pools[widget.pool];
        if (!amounts) return null;
        const marks = widget.marks?.map(({ at, label }) => `${label} at ${at}`).join(" · ");
        return (
          <Fragment key={key}>
            <PoolMeter {...amounts} widget={widget} layout="rows" figures={amounts} />
            {marks && <p className="col-span-full text-center text-ink-3 text-xs">{marks}</p>}
          </Fragment>
        );
      })}
      {effects.length > 0 && <Notice widget={{ kind: "notice", text: `Running: ${effects.join(", ")}` }} />}
    </Meters>
  );
}
