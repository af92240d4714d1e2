import { isRefused, type Refused } from "@dweomer/events/refusal";
import { parseNotation } from "@dweomer/rules/engine/dice/notation";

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
  const terms = parseNotation(notation);
  return isRefused(terms) ? terms : { notation, label: end < 0 ? undefined : words.slice(end).join(" ") };
}
