import { type Field, LIMITS, type Refused, refuse, type Spell, type SpellFigures } from "@dweomer/events";
import { z } from "zod";
import type { Attempt } from "../../engine/system/casting-rules";
import { drain, reachWizard } from "./draining";
import type { ActingWizard, Wizard } from "./memory";
import { gainMana, spendMana } from "./pools";
import { saves } from "./rolls";
import { AMOUNTS } from "./tables";

/** `power` is the mana that Transfer Mana gives. */
export const castFields = z.object({ power: z.int().min(0).max(LIMITS.amount).optional() });
export type CastFields = z.infer<typeof castFields>;

const TRANSFER = "Transfer Mana";
const LEECH = "Leech Mana";

/** SP13 */
export const MANA_SPELLS: Spell[] = [
  { name: TRANSFER, list: "wizard", level: 3 },
  { name: "Drain Mana", list: "wizard", level: 5 },
  { name: LEECH, list: "wizard", level: 6 },
];

function isManaSpell(spell: SpellFigures): boolean {
  return MANA_SPELLS.some(({ name }) => name === spell.name);
}

function reachOf(wizard: Wizard): number {
  return wizard.level * wizard.number(AMOUNTS, 1, 2);
}

export function asksOf(wizard: Wizard, spell: SpellFigures): Field[] | undefined {
  if (!isManaSpell(spell)) return undefined;
  const target: Field = { kind: "character", path: ["target"], label: "Target", optional: true };
  if (spell.name !== TRANSFER) return [target];
  const value = reachOf(wizard);
  return [target, { kind: "number", path: ["power"], label: "Mana to give", min: 1, max: LIMITS.amount, value }];
}

export function unfitTarget({ spell, target }: Attempt): Refused | undefined {
  if (target === undefined || !isManaSpell(spell)) return undefined;
  if (target.isSelf) return refuse("invalid", `${spell.name} needs a target other than its caster.`);
  return target.isOutsider ? refuse("invalid", "That target has no spell points.") : undefined;
}

/** SP13. A `weakened` spell allows one more save (SP9). Without a target at the table, the DM says what it does. */
export function workManaSpell(
  wizard: ActingWizard,
  { spell, target, power }: Attempt<CastFields>,
  weakened: boolean,
): void {
  if (target === undefined || !isManaSpell(spell)) return;

  if (spell.name === TRANSFER) {
    // What does not fit is lost, so the giver learns nothing of the other's pool.
    const given = spendMana(wizard, power ?? reachOf(wizard), "given away");
    reachWizard(wizard, target, (other) => gainMana(other, "mana", given, "a gift of mana"));
    return;
  }
  const wanted = reachOf(wizard);
  const taken = reachWizard(wizard, target, (other) => {
    if (!saves(other) && !(weakened && saves(other))) return drain(other, wanted, "a spell");
    other.note({ type: "remarked" }, { told: ["resists the drain"] });
    return 0;
  });
  if (taken && spell.name === LEECH) gainMana(wizard, "mana", taken, "leeched");
}
