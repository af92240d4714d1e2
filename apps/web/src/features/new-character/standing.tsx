import type { WholeCharacter } from "@dweomer/events";
import { capitalised } from "@dweomer/events/words";
import type { ReactNode } from "react";
import { Input } from "../../ui/input";
import { Folded } from "./folded";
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
    <Folded title="As things stand" remark="old wounds, spent pools">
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
    </Folded>
  );
}
