import type { WholeCharacter } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Input } from "../../ui/input";
import type { CasterPlan } from "./plan";

interface StandingProps {
  casters: CasterPlan[];
  /** The preview, which says what pools there are. */
  character?: WholeCharacter;
  onPools(caster: CasterPlan, pools: CasterPlan["pools"]): void;
  children: ReactNode;
}

/** For a campaign that moves in mid-adventure: old wounds and half-spent pools. */
export function Standing({ casters, character, onPools, children }: StandingProps): ReactNode {
  function setPool(caster: CasterPlan, pool: string, text: string): void {
    const { [pool]: _old, ...others } = caster.pools;
    onPools(caster, text ? { ...others, [pool]: Number(text) } : others);
  }
  return (
    // The browser cannot point at a bad number while it is folded away.
    <details
      className="group border-t pt-2"
      onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
    >
      <summary className="flex min-h-10 items-center gap-1.5 rounded-md font-semibold text-ink-2 text-sm">
        <ChevronRight aria-hidden="true" className="size-4 transition-transform group-open:rotate-90" />
        As things stand
        <span className="font-normal text-ink-3">old wounds, spent pools</span>
      </summary>
      <div className="flex flex-col gap-3 pt-1">
        {children}
        <div className="grid grid-cols-2 gap-3 empty:hidden">
          {casters.flatMap((caster) =>
            Object.entries(character?.casters[caster.as]?.pools ?? {}).map(([pool, { max }]) => (
              <Input
                key={`${caster.as} ${pool}`}
                type="number"
                inputMode="numeric"
                name={`pools.${pool}`}
                label={capitalised(`${casters.length > 1 ? `${caster.as}’s ` : ""}${pool} left`)}
                placeholder={String(max)}
                min={0}
                max={max}
                value={caster.pools[pool] ?? ""}
                onChange={({ target }) => setPool(caster, pool, target.value)}
              />
            )),
          )}
        </div>
      </div>
    </details>
  );
}
