import {
  type Field,
  LIMITS,
  type Refused,
  refuse,
  type SpellFigures,
  type Widget,
  type Working,
} from "@dweomer/events";
import { z } from "zod";
import type { Actor } from "../../engine/system/actor";
import type { Caster } from "../../engine/system/caster";
import { NAME } from "../../engine/system/caster";
import type { Attempt, CastingRules, Offer, Release } from "../../engine/system/casting-rules";
import { atLeast, becoming, startingFrom } from "../../engine/text/working";
import type { Memory, Noted } from "./memory";
import { COSTS, FIGURE_ROWS, FIGURES, MISCASTS, WAGER } from "./tables";

const count = z.int().min(0).max(LIMITS.amount).optional();
export const castFields = z.object({ power: count, stake: count });
export type CastFields = z.infer<typeof castFields>;

interface Terms {
  /** What a success spends. */
  cost: Working;
  /** What is added to the d20. */
  bonus: number;
  target: number;
  /** The lowest face that works. */
  needs: number;
}

/** MC3: the spell's level, or the power chosen for it. */
function costOf(wizard: Caster, { spell: { level }, power }: Attempt<CastFields>): Working {
  const plain = startingFrom(wizard.number(COSTS, level), `A level ${level} spell costs`, { rule: "MC3" });
  if (power === undefined) return plain;
  const working = `At power ${power}: ${plain.value} + ${power} − ${level} =`;
  return becoming(plain, Math.max(0, plain.value + power - level), working, { rule: "MC3", ruling: true });
}

/** MC2 adds all the wizard's mana to the roll. MC4 adds only a stake, which is the cost unless one is named. */
function termsOf(wizard: Caster, attempt: Attempt<CastFields>): Terms {
  const mana = wizard.held("mana");
  const plain = costOf(wizard, attempt);
  const wagering = wizard.option(WAGER);
  const bonus = wagering ? (attempt.stake ?? Math.min(plain.value, mana)) : mana;
  const cost = wagering ? atLeast(plain, bonus, "The stake is larger", { rule: "MC4", ruling: true }) : plain;
  const target = wizard.number(FIGURES, FIGURE_ROWS.target);
  return { cost, bonus, target, needs: lowestFace(target, bonus) };
}

/** A natural 1 always fails, and a natural 20 always works. */
function lowestFace(target: number, bonus: number): number {
  return Math.max(2, Math.min(20, target - bonus));
}

/** With a wager the chance rests on the stake, so this is the best that the wizard can do. */
export function nextChance(wizard: Caster): Widget {
  const mana = wizard.held("mana");
  const target = wizard.number(FIGURES, FIGURE_ROWS.target);
  return {
    kind: "chance",
    chance: (21 - lowestFace(target, mana)) / 20,
    text: wizard.option(WAGER) ? "a spell works, with all staked" : "the next spell works",
    working: `d20 + ${mana} mana must reach ${target}`,
  };
}

function highestPower(wizard: Caster, spell: SpellFigures): number {
  return Math.max(wizard.level, spell.level);
}

function unfit(wizard: Caster, { spell, power = spell.level, stake }: Attempt<CastFields>): Refused | undefined {
  const highest = highestPower(wizard, spell);
  if (power < spell.level || power > highest) {
    return refuse("invalid", `${NAME} can cast ${spell.name} at a power from ${spell.level} to ${highest}.`);
  }
  if (stake === undefined) return undefined;
  if (!wizard.option(WAGER)) return refuse("invalid", "This table does not wager mana, so a spell takes no stake.");
  const mana = wizard.held("mana");
  return stake > mana ? refuse("cannot-afford", `${NAME} has only ${mana} mana to stake.`) : undefined;
}

function asks(wizard: Caster, spell: SpellFigures): Field[] {
  const power: Field = {
    kind: "number",
    optional: true,
    path: ["power"],
    label: "Power",
    hint: "For a spell that grows with level: the level to cast it at. Left empty, the lowest.",
    min: spell.level,
    max: wizard.level,
  };
  const stake: Field = {
    kind: "beads",
    optional: true,
    path: ["stake"],
    label: "Stake",
    hint: "Added to the roll, and spent only if the spell works.",
    usual: termsOf(wizard, { spell }).bonus,
    risesWith: { path: power.path, from: spell.level },
    max: wizard.held("mana"),
  };
  return [...(wizard.level > spell.level ? [power] : []), ...(wizard.option(WAGER) ? [stake] : [])];
}

/** MC2: nothing is paid before the release, and too little mana never bars a spell. */
function offer(wizard: Caster, attempt: Attempt<CastFields>): Offer {
  const { cost, needs } = termsOf(wizard, attempt);
  return {
    price: { mana: cost.value },
    steps: cost.steps,
    phases: { activate: {}, focus: {}, release: { mana: Math.min(cost.value, wizard.held("mana")) } },
    note: `roll ${needs}+`,
    chancy: true,
    barred: unfit(wizard, attempt),
  };
}

function miscast(wizard: Actor<Memory, Noted>): void {
  const row = wizard.dice.sum("miscast", "Miscast", 1, 20);
  const [words] = wizard.row(MISCASTS, row);
  wizard.note({ type: "miscast", row }, { told: [`miscasts: “${String(words).replace(/\.$/, "")}”`] });
}

const NATURALS: Record<number, "miscast" | "free"> = { 1: "miscast", 20: "free" };

/** MC2: only an ordinary success spends mana. */
function release(wizard: Actor<Memory, Noted>, attempt: Attempt<CastFields>): Release {
  const { cost, bonus, target, needs } = termsOf(wizard, attempt);
  const added = `${bonus} ${wizard.option(WAGER) ? "staked" : "mana"}`;
  const result = wizard.dice.check("casting", {
    label: "Mana check",
    sides: 20,
    needs: `${needs} or more on d20`,
    outcome: (face) => NATURALS[face] ?? face >= needs,
    reading(face) {
      const rolled = face in NATURALS ? `A natural ${face}` : `${face} + ${added} = ${face + bonus}, needing ${target}`;
      return `${rolled}. It ${face >= needs ? "works" : "fails"}.`;
    },
  });
  if (result === "miscast")
    return { outcome: "failed", harm: "mishap", why: "a natural 1", aftermath: () => miscast(wizard) };
  if (result === "free") return { outcome: "released", why: "free, on a natural 20" };
  if (result) wizard.pay("mana", cost.value);
  return { outcome: result ? "released" : "failed" };
}

export const casting: CastingRules<Memory, Noted, CastFields> = {
  ways: (wizard, spell) => ({ cast: { asks: asks(wizard, spell) } }),
  offer,
  release,
  // MC3
  castingLevel: ({ spell, power = spell.level }) => Math.max(1, power),
};
