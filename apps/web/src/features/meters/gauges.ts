import type { CharacterView, Tone } from "@dweomer/events";
import { unitText } from "@dweomer/events/price";
import { capitalised } from "@dweomer/events/words";
import { castersOf } from "../members/casters";

/** Hit points or a pool, ready to draw. */
export interface Gauge {
  /** Where it is in the character. */
  path: string[];
  label: string;
  tone: Tone;
  now: number;
  max: number;
  burned?: number;
}

/** Hit points, then each pool. A masked character has none. */
export function gaugesOf(character: CharacterView): Gauge[] {
  if (!("hp" in character)) return [];
  const casters = castersOf(character);
  const pools = casters.flatMap(([as, { pools, widgets }]) =>
    Object.entries(pools).map(([pool, amounts]): Gauge => {
      const drawn = Object.values(widgets).find((widget) => "pool" in widget && widget.pool === pool);
      const label = capitalised(unitText(pool, 2)) + (casters.length > 1 ? ` (${as})` : "");
      const tone = (drawn && "tone" in drawn && drawn.tone) || "mana";
      return { path: ["casters", as, "pools", pool], label, tone, ...amounts };
    }),
  );
  return [{ path: ["hp"], label: "Hit points", tone: "hp", ...character.hp }, ...pools];
}

/** A pool of 0 out of 0 is one that its caster does not have yet, and is not drawn. */
export function isInUse({ now, max }: Pick<Gauge, "now" | "max">): boolean {
  return now !== 0 || max > 0;
}
