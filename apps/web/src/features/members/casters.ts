import type { CasterClass, CasterView, WholeCharacter } from "@dweomer/events";
import { ordinal } from "@dweomer/events/words";

/** "3rd". Level 0 holds the cantrips. */
export function levelText(level: number): string {
  return level === 0 ? "0" : ordinal(level);
}

export function castersOf(character: WholeCharacter): [as: CasterClass, caster: CasterView][] {
  return Object.entries(character.casters);
}

export function isCaster({ casters }: WholeCharacter): boolean {
  return Object.keys(casters).length > 0;
}
