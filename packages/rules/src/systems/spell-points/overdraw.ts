import { ABILITY_NAMES, capitalised, DAY, type Harm, HOUR, signed, spanText, type Twist } from "@dweomer/events";
import { z } from "zod";
import type { RuleTable } from "../../engine/rulebook/rule-table";
import { knownSpells } from "./memorising";
import type { ActingWizard, Wizard } from "./memory";
import { openRoll } from "./rolls";
import { beginSpan } from "./spans";
import { BACKLASH, BACKLASH_LETTERS, EFFECT, EFFECT_LETTERS } from "./tables";

type Effect = (typeof EFFECT_LETTERS)[number];
type Backlash = (typeof BACKLASH_LETTERS)[number];

/** The debt at which each row of the tables begins. */
const ROW_DEBTS = [1, 2, 4, 7, 10];

const EFFECTS: Record<Effect, string> = {
  G: "the spell works",
  S: "half range, duration, area and damage; if it does no damage, its target gets one more save",
  R: "it turns on the caster, reversed if helpful, or does nothing if that makes no sense",
  X: "the spell fails",
};

const TWISTS: Partial<Record<Effect, Twist>> = { S: "halved", R: "rebounded" };

const BACKLASHES: Record<Backlash, string> = {
  N: "no backlash",
  U: "unconscious for rounds",
  W: "unconscious for hours",
  C: "unconscious for days",
  F: "feeble-minded for hours",
  I: "a point of Intelligence is lost",
  P: "a point of Wisdom is lost",
  B: "death",
};

export interface Overdraw {
  fails: boolean;
  twist?: Twist;
  harm?: Harm;
  suffer?(): void;
}

function rowAt(wizard: Wizard, ruleTable: RuleTable, balance: number): readonly unknown[] {
  return wizard.row(ruleTable, ROW_DEBTS.filter((debt) => debt <= -balance).length);
}

export function overdrawRisk(wizard: Wizard, balance: number): string {
  const isDeadly = rowAt(wizard, BACKLASH, balance).includes("B");
  return `Takes mana to ${signed(balance)}, and risks a backlash${isDeadly ? " that can kill" : ""}`;
}

function rollOn<Letter extends string>(
  wizard: ActingWizard,
  purpose: string,
  ruleTable: RuleTable,
  letters: z.ZodType<Letter>,
  meanings: Record<Letter, string>,
): Letter {
  const balance = wizard.pool("mana").now;
  const row = rowAt(wizard, ruleTable, balance);
  return wizard.dice.check(purpose, {
    label: capitalised(purpose),
    sides: 6,
    needs: `d6 on the row for ${signed(balance)} mana`,
    outcome: (face) => letters.parse(row[face - 1]),
    reading: (face, letter) => `${face}, at ${signed(balance)} mana: ${meanings[letter]}.`,
  });
}

function faint(wizard: ActingWizard, units: string, unitSeconds: number): void {
  const count = openRoll(wizard.dice, "duration", `${capitalised(units)} unconscious`);
  wizard.collapse(count * unitSeconds, `an open roll of ${units}`);
}

function loseWits(wizard: ActingWizard): void {
  const seconds = openRoll(wizard.dice, "duration", "Hours feeble-minded") * HOUR;
  const wits = wizard.dice.sum("wits", "Intelligence and Wisdom together", 1, 6, -1);
  const told = `is feeble-minded for ${spanText(seconds)} (Intelligence and Wisdom total ${wits})`;
  beginSpan(wizard, "feeble", seconds, told);
  const spells = knownSpells(wizard).map(({ name }) => name);
  wizard.note({ type: "wiped", spells }, { told: ["must memorise every spell again"] });
}

type Suffering = Pick<Overdraw, "harm" | "suffer">;

/** Ruling: no score falls below 1. */
function losePoint(wizard: ActingWizard, ability: "int" | "wis"): Suffering {
  const score = wizard.abilities[ability];
  if (score <= 1) return {};
  const suffer = (): void => wizard.setAbilities({ [ability]: score - 1 }, `loses 1 ${ABILITY_NAMES[ability]}`);
  return { harm: "score", suffer };
}

const SUFFERINGS: Record<Backlash, (wizard: ActingWizard) => Suffering> = {
  N: () => ({}),
  U: (wizard) => ({ suffer: () => faint(wizard, "rounds", wizard.roundSeconds) }),
  W: (wizard) => ({ suffer: () => faint(wizard, "hours", HOUR) }),
  C: (wizard) => ({ suffer: () => faint(wizard, "days", DAY) }),
  F: (wizard) => ({ harm: "wits", suffer: () => loseWits(wizard) }),
  I: (wizard) => losePoint(wizard, "int"),
  P: (wizard) => losePoint(wizard, "wis"),
  B: (wizard) => ({ suffer: () => wizard.die("the backlash") }),
};

/** SP9: two d6 on the row of the new balance say what becomes of the spell and of the wizard. */
export function rollOverdraw(wizard: ActingWizard): Overdraw {
  beginSpan(wizard, "overdrawn", DAY);
  const effect = rollOn(wizard, "effect", EFFECT, z.enum(EFFECT_LETTERS), EFFECTS);
  const backlash = rollOn(wizard, "backlash", BACKLASH, z.enum(BACKLASH_LETTERS), BACKLASHES);
  return { fails: effect === "X", twist: TWISTS[effect], ...SUFFERINGS[backlash](wizard) };
}
