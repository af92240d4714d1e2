import type { SystemFile } from "@dweomer/events";
import { type Part, type Path, partsAt } from "../draft/paths";
import type { Option } from "./form";

/** The last roll that is made on the way to that path. */
function rollBefore(file: SystemFile, path: Path): Part | undefined {
  const earlier = path.flatMap((key, depth) =>
    typeof key === "number" ? partsAt(file, path.slice(0, depth)).slice(0, key) : [],
  );
  return earlier.findLast((step) => step.do === "roll");
}

/** The tests that rulebooks make of a roll, as formulas, for the outcome at that path. */
export function usualOutcomes(file: SystemFile, path: Path): Option[] {
  const roll = rollBefore(file, path);
  if (!roll) return [];
  const dice = String(roll.dice);
  const [, sides] = dice.match(/^\s*1?d(\d+)/i) ?? [];
  const tests = {
    ...(roll.against !== undefined && { failure: "a failure", success: "a success" }),
    ...(sides
      ? { "natural = 1": "a natural 1", [`natural = ${sides}`]: `a natural ${sides}` }
      : { "matches = 2": "doubles", "matches >= 3": "triples", "lowest = 1": "any 1" }),
  };
  return Object.entries(tests).map(([test, words]) => ({ value: `${roll.name}.${test}`, words }));
}
