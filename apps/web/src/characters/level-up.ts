import type { CasterClass, Draft } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import type { Subject } from "../caster/queries";

/** The command that takes a class to its next level. Undefined at the last one. */
export function levelUp({ id, character }: Subject, as: CasterClass): Draft | undefined {
  const level = (character.casters[as]?.level ?? LIMITS.casterLevel) + 1;
  return level > LIMITS.casterLevel ? undefined : { type: "adjust", character: id, as, level };
}
