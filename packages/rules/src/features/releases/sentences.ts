import type { Prose } from "@dweomer/events";
import { type ClauseSetting, type Clauses, untold } from "../../engine/scene/feature";
import { crowdOf } from "../../engine/text/crowd";
import { inSeries } from "../../engine/text/prose";

/** " on Vashtor and three gnolls". A spell on its caster alone needs no such words. */
export function onTargets(ids: string[] = [], { character, table }: ClauseSetting): Prose {
  if (ids.every((id) => id === character.id)) return [];
  const targets = ids.flatMap((id) => table.game.characters[id] ?? []).map(({ name }) => ({ name }));
  return targets.length > 0 ? [" on ", ...inSeries(crowdOf(targets, { opens: false }))] : [];
}

export const clauses = {
  "spell.offered": untold,
  "spell.rolled": ({ spell, notation, total }) => [`rolls ${total} on ${notation} for `, { spell }],
  "save.made": ({ saved }) => (saved ? "saves" : "fails to save"),
  "spell.resolved"({ spell, targets, damage, heals, lapsed }, setting) {
    if (lapsed) return ["'s ", { spell }, " is left undealt"];
    if (!targets) return ["is done with ", { spell }];
    const reversed = setting.character.release?.casting.reversed ? [" reversed"] : [];
    if (damage !== undefined) return [`deals ${damage} with `, { spell }, ...reversed];
    if (heals) return ["heals with ", { spell }];
    const upon = onTargets(targets, setting);
    return upon.length > 0 ? ["lays ", { spell }, ...reversed, ...upon] : ["is done with ", { spell }];
  },
} satisfies Clauses;
