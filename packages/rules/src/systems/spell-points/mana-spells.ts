import { type Field, LIMITS, type Refused, refuse, type Spell, type SpellFigures } from "@dweomer/events";
import type { Attempt } from "../../state";
import { drain, isSpellPointWizard, livingWizard } from "./draining";
import type { ActingWizard, Wizard } from "./memory";
import { spendMana } from "./pools";
import { saves } from "./rolls";
import { AMOUNTS } from "./tables";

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

/** Only an open character is refused as a target, since the refusal would betray what a masked one is. */
export function unfitTarget(wizard: Wizard, { spell, target }: Attempt): Refused | undefined {
  if (target === undefined || !isManaSpell(spell)) return undefined;
  if (target === wizard.id) return refuse("invalid", `${spell.name} needs a target other than its caster.`);
  const other = wizard.game.characters[target];
  if (other?.visibility !== "open" || isSpellPointWizard(other)) return undefined;
  return refuse("invalid", `${other.name} has no spell points.`);
}

/** SP13. A `weakened` spell allows one more save (SP9). Without a target at the table, the DM says what it does. */
export function workManaSpell(wizard: ActingWizard, { spell, target, power }: Attempt, weakened: boolean): void {
  if (target === undefined || !isManaSpell(spell)) return;
  const other = livingWizard(wizard.scene, target);
  if (spell.name === TRANSFER) {
    // What does not fit is lost, so the giver learns nothing of the other's pool.
    const given = spendMana(wizard, power ?? reachOf(wizard), "given away");
    other?.restore("mana", given, "a gift of mana");
    return;
  }
  if (!other) return;
  if (saves(other) || (weakened && saves(other))) {
    other.note({ type: "remarked" }, { told: ["resists the drain"] });
    return;
  }
  const taken = drain(other, reachOf(wizard), "a spell");
  if (spell.name === LEECH) wizard.restore("mana", taken, "leeched");
}
