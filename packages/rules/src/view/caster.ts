import type { CasterView, SpellView } from "@dweomer/events";
import type { Caster } from "../caster";
import { bookOf } from "../spells/access";
import type { BookSpell } from "../state";
import { spellWays } from "./ways";

function spellView(caster: Caster, spell: BookSpell): SpellView {
  const { status, level } = spell;
  if (status === "known") return { status, level, ways: spellWays(caster, spell) };
  return { status, level, progress: caster.system.progress?.(caster, spell) };
}

export function casterView(caster: Caster): CasterView {
  const { system, state } = caster;
  return {
    system: system.id,
    systemName: system.name,
    level: state.level,
    school: state.school,
    spheres: state.spheres,
    pools: Object.fromEntries(Object.entries(state.pools).map(([name, { now, max }]) => [name, { now, max }])),
    spells: Object.fromEntries(bookOf(caster).map((spell) => [spell.name, spellView(caster, spell)])),
    ...(system.slots?.(caster) ?? { slots: [], blanks: [] }),
    widgets: system.widgets(caster),
  };
}
