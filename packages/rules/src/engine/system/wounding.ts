import { DEATH_AT } from "../rulebook/options";
import { counted } from "../text/words";
import type { Caster } from "./caster";

/** C3: whether the caster would die of losing this many hit points. */
export function isFatal(caster: Caster, hitPoints: number): boolean {
  return caster.hp.now - hitPoints <= caster.option(DEATH_AT);
}

/** A form's `risk`, if a `deed` that costs hit points takes all that the caster has. `doing` is "makes" or "writes". */
export function woundRisk(caster: Caster, hitPoints: number, deed: string, doing: string): string | undefined {
  const { now } = caster.hp;
  if (hitPoints < now) return undefined;
  const does = isFatal(caster, hitPoints) ? "kills" : "knocks out";
  return `At ${counted(now, "hit point")}, ${deed} ${does} the one who ${doing} it.`;
}
