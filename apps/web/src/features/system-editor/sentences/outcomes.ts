import type { SystemFile } from "@dweomer/events";
import { type Part, type Path, partsAt } from "../draft/paths";
import type { Option } from "./form";

/** The last roll that is made on the way to that path. One that can succeed or fail comes before any other. */
function rollBefore(file: SystemFile, path: Path): Part | undefined {
  const earlier = path.flatMap((key, depth) =>
    typeof key === "number" ? partsAt(file, path.slice(0, depth)).slice(0, key) : [],
  );
  const rolls = earlier.filter((step) => step.do === "roll");
  return rolls.findLast(({ against }) => against !== undefined) ?? rolls.at(-1);
}

interface Outcome extends Option {
  /** What it nearly always means for a spell. */
  ending?: "works" | "fails";
}

/** The tests that rulebooks make of a roll, as formulas, for the outcome at that path. */
export function usualOutcomes(file: SystemFile, path: Path): Outcome[] {
  const roll = rollBefore(file, path);
  if (!roll) return [];
  const outcome = (test: string, words: string, ending?: Outcome["ending"]): Outcome => ({
    value: `${roll.name}.${test}`,
    words,
    ending,
  });
  const [, sides] = String(roll.dice).match(/^\s*1?d(\d+)/i) ?? [];
  const hasTarget = roll.against !== undefined;
  const [low, high] = !hasTarget ? [] : roll.under ? (["works", "fails"] as const) : (["fails", "works"] as const);
  const results = [outcome("failure", "a failure", "fails"), outcome("success", "a success", "works")];
  const faces = sides
    ? [outcome("natural = 1", "a natural 1", low), outcome(`natural = ${sides}`, `a natural ${sides}`, high)]
    : [outcome("matches = 2", "doubles"), outcome("matches >= 3", "triples"), outcome("lowest = 1", "any 1")];
  return hasTarget ? [...results, ...faces] : faces;
}
