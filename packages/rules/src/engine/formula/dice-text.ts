import { LIMITS } from "@dweomer/events/limits";
import { isRefused, type Refused, refuse } from "@dweomer/events/refusal";
import type { Dice } from "../dice/dice";
import { type Faulty, isFaulty, orRefused } from "./fault";
import { type Formula, readFormula } from "./formula";
import { rollFormula } from "./roll";

const RANGE = /^\s*(\d{1,3})\s*[-−–—]\s*(\d{1,4})\s*$/;
const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

export function rangeIn(text: string): [low: number, high: number] | undefined {
  const [, low = 0, high = 0] = RANGE.exec(text)?.map(Number) ?? [];
  return low < high ? [low, high] : undefined;
}

/** The dice that old books mean by a range: 2-8 is 2d4, and 2-7 is 1d6+1. */
function diceSpanning(low: number, high: number): string {
  const counts = [low, ...Array.from({ length: low }, (_, index) => index + 1)];
  const fits = (count: number): boolean =>
    count <= LIMITS.dicePerRoll && USUAL_SIDES.includes((high - low) / count + 1);
  const count = counts.find(fits) ?? 1;
  const bonus = low - count;
  return `${count}d${(high - low) / count + 1}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

function diceIn(text: string): Formula<undefined> | Faulty {
  const formula = readFormula<undefined>(text, new Map(), { dice: true });
  if (!isFaulty(formula) || /\d|%|^\s*d\s*$/i.test(text)) return formula;
  return { fault: { message: "A roll is dice and numbers, such as 3d6+2.", from: 0, to: text.length } };
}

/** Reads dice as they are typed in the tray: a formula with no names. A bare range is asked about, not subtracted. */
export function readDice(text: string): Formula<undefined> | Faulty {
  const range = rangeIn(text);
  if (!range) return diceIn(text);
  const [low, high] = range;
  const suggestion = diceSpanning(low, high);
  const message = `${low}-${high} is an old way to write dice. Did you mean ${suggestion}?`;
  return { fault: { message, from: 0, to: text.length, suggestion } };
}

/** Reads and rolls such dice, for a number that no rule branches on. */
export function rollDice(
  text: string,
  dice: Dice,
  purpose: string,
  label: string,
): { total: number; working: string } | Refused {
  const formula = readDice(text);
  if (isFaulty(formula)) return refuse("invalid", formula.fault.message);
  const rolled = orRefused(() => rollFormula(formula, undefined, { dice, purpose, label, wordsOnly: true }));
  return isRefused(rolled) ? rolled : { total: rolled.total, working: rolled.working };
}
