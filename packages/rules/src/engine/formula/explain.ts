import type { Step, Working } from "@dweomer/events";
import type { Basis } from "../text/working";
import { exactText, floor } from "./exact";
import type { Formula } from "./formula";
import { isWord, namesFilled, print, type Substitute, valueText } from "./print";
import { branchesOf, partsOf, rollsDice, type TreeOf } from "./tree";
import type { Checked } from "./vocabulary";

/** The formula with values for its names: "3 × 5 + 3". One with dice is worked out as far as it can be: "5d6 + 3". */
export function filledIn<Scope>(formula: Checked<Scope>, scope: Scope): string {
  if (!formula.hasDice) return print(formula.tree, namesFilled(formula, scope));
  const figures = new Set(partsOf(formula.tree).flatMap((tree) => (tree.kind === "dice" ? branchesOf(tree) : [])));
  const workedOut: Substitute = (tree) => {
    const compiled = formula.parts.get(tree);
    if (tree.kind === "call" && tree.name === "if" && rollsDice(tree)) return chosenSide(tree);
    if (!compiled || rollsDice(tree)) return undefined;
    if (compiled.type !== "number" || !figures.has(tree)) return valueText(compiled, scope);
    return valueText({ type: "number", run: () => Math.max(0, floor(compiled.run(scope))) }, scope);
  };
  function chosenSide(tree: TreeOf<"call">): string | undefined {
    const [test, then, otherwise] = tree.args;
    const holds = test && workedOut(test);
    const side = holds === "true" ? then : holds === "false" ? otherwise : undefined;
    if (!side) return undefined;
    const text = print(side, workedOut);
    return tree === formula.tree || /^[\w!]+$/.test(text) ? text : `(${text})`;
  }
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
