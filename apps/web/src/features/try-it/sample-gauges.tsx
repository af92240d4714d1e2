import type { ReactNode } from "react";
import { Meter, Meters } from "../meters/meter";
import { Chance } from "../pools/chance";
import { Notice } from "../pools/notice";
import { PoolMeter } from "../pools/pool-meter";
import type { TrialRun } from "./trial-run";

/** The sample caster's pools and conditions, and their hit points once the rules have touched those. */
export function SampleGauges({ run: { character, caster } }: { run: TrialRun }): ReactNode {
  const { hp } = character;
  return (
    <Meters layout="rows">
      {hp.now < hp.max && <Meter {...hp} layout="rows" label="Hit points" tone="hp" figures={hp} />}
      {Object.entries(caster.widgets).map(([key, widget]) => {
        if (widget.kind === "notice") return <Notice key={key} widget={widget} />;
        if (widget.kind === "chance") return <Chance key={key} widget={widget} />;
        const amounts = "pool" in widget && caster.pools[widget.pool];
        if (!amounts || (amounts.max === 0 && amounts.now === 0)) return null;
        return <PoolMeter key={key} {...amounts} widget={widget} layout="rows" figures={amounts} />;
      })}
    </Meters>
  );
}
