import { type Refused, refuse } from "@dweomer/events/refusal";
import { readDice } from "@dweomer/rules/engine/formula/dice-text";
import { isFaulty } from "@dweomer/rules/engine/formula/fault";

export interface TrayRoll {
  notation: string;
  label?: string;
}

/** Reads "3d6 + 2 falling rocks": the dice run until the first word that could be no part of them. */
export function readRollLine(text: string): TrayRoll | Refused {
  const words = text.trim().split(/\s+/);
  const continues = (word: string, place: number): boolean =>
    place === 0 || /^([-+−–×*]|x\d*$)/i.test(word) || /([-+−–×*]|^x|\dx)$/i.test(words[place - 1] ?? "");
  const end = words.findIndex((word, place) => !continues(word, place));
  const notation = (end < 0 ? words : words.slice(0, end)).join(" ");
  const dice = readDice(notation);
  return isFaulty(dice)
    ? refuse("invalid", dice.fault.message)
    : { notation, label: end < 0 ? undefined : words.slice(end).join(" ") };
}
