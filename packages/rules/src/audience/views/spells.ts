import type { SpellView } from "@dweomer/events";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { SeenOpen } from "../../engine/scene/seen";
import { bookOf, highestLevelOf, tooHigh } from "../../engine/system/access";
import { spellWays } from "./ways";

/** A caster's book, with today's price for each way to cast each spell. */
export function spellViews(caster: CasterRef, character: SeenOpen): Record<string, SpellView> {
  const { system, actor } = caster;
  const highest = highestLevelOf(actor);
  const views: Record<string, SpellView> = {};
  for (const spell of bookOf(actor)) {
    const { name, status, level } = spell;
    const outOfReach = level > highest ? tooHigh(actor, spell) : undefined;
    views[name] =
      status === "known"
        ? { status, level, ways: spellWays(caster, character, spell, outOfReach) }
        : { status, level, progress: system.progress?.(actor, spell) };
  }
  return views;
}
