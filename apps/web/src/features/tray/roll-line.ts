import { readDice } from "@dweomer/rules/engine/formula/dice-text";
import { type Faulty, isFaulty } from "@dweomer/rules/engine/formula/fault";

export interface TrayRoll {
  notation: string;
  label?: string;
}

const ROLL = /^\s*\/r(?:oll)?(?:\s+|$)/i;
const STARTS_WITH_SIGN = /^([-+−–×*/÷^]|x\d*$|[kd][hl]\d*$|!$)/i;
const ENDS_WITH_SIGN = /([-+−–×*/÷^]|^x|[\d)]x)$/i;

/** Where the dice end: at the first word, outside brackets, that could be no part of them. */
function endOfDice(text: string): number {
  let [end, depth, wantsMore] = [0, 0, true];
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (!wantsMore && depth <= 0 && !STARTS_WITH_SIGN.test(word)) break;
    end = index + word.length;
    depth += word.split("(").length - word.split(")").length;
    wantsMore = ENDS_WITH_SIGN.test(word);
  }
  return end;
}

/** Reads "/roll 3d6 + 2 falling rocks". A fault's place is in the whole line. Any other chat is not a roll. */
export function readRollLine(line: string): TrayRoll | Faulty | undefined {
  const start = ROLL.exec(line)?.[0].length;
  if (start === undefined) return undefined;
  const text = line.slice(start);
  const notation = text.slice(0, endOfDice(text));
  const dice = readDice(notation);
  if (!isFaulty(dice)) return { notation, label: text.slice(notation.length).trim() || undefined };
  const { fault } = dice;
  return { fault: { ...fault, from: start + fault.from, to: start + fault.to } };
}
