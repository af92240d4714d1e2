import type { Step, Working } from "@dweomer/events";
import type { Basis } from "../text/working";
import { exactText, floor } from "./exact";
import type { Formula } from "./formula";
import { isWord, namesFilled, print, type Substitute, valueText } from "./print";
import { partsOf, rollsDice, type Tree } from "./tree";
import type { Checked } from "./vocabulary";

/** The formula with values for its names: "3 × 5 + 3". One with dice is worked out as far as it can be: "5d6 + 3". */
export function filledIn<Scope>(formula: Checked<Scope>, scope: Scope): string {
  if (!formula.hasDice) return print(formula.tree, namesFilled(formula, scope));
  const workedOut: Substitute = (tree: Tree) => {
    const compiled = formula.parts.get(tree);
    return compiled && !rollsDice(tree) ? valueText(compiled, scope) : undefined;
  };
  return print(formula.tree, workedOut);
}

/** A formula's value with its working, for "Why?". `reason` names the number: "The most Ember". It has no dice. */
export function explain<Scope>(formula: Formula<Scope>, scope: Scope, reason: string, basis: Basis): Working {
  const exact = formula.compiled.run(scope);
  const value = floor(exact);
  const filled = namesFilled(formula, scope);
  const named = partsOf(formula.tree)
    .filter((tree) => isWord(formula, tree))
    .flatMap((tree) => {
      const text = filled(tree);
      return text === undefined ? [] : [`${print(tree, () => undefined)} is ${text}`];
    });
  const forms = new Set([print(formula.tree, () => undefined), filledIn(formula, scope), exactText(exact)]);
  const sum = `${reason}: ${[...forms].join(" = ")}${exact === value ? "" : `, rounded down to ${exactText(value)}`}`;
  const lines = isWord(formula, formula.tree) && named.length === 1 ? [sum] : [...new Set(named), sum];
  return { value, steps: lines.map((text): Step => ({ text, ...basis })) };
}
