import { LIMITS } from "@dweomer/events/limits";
import { sumOf } from "../dice/dice";
import { Compiler } from "./compile";
import { TOO_MANY_DICE, writtenCount } from "./compile-dice";
import { type Exact, floor } from "./exact";
import { type Faulty, orFaulty, reject } from "./fault";
import { FORMULA_LIMITS } from "./limits";
import { parse } from "./parse";
import { partsOf, type Tree } from "./tree";
import type { Checked, Compiled, Run, Vocabulary } from "./vocabulary";

/** A formula that comes to a number. One with dice goes to `rollFormula`. */
export interface Formula<Scope> extends Checked<Scope> {
  compiled: { type: "number"; run: Run<Scope, Exact> };
  /** Rounded down. It may throw a `FormulaFailure`. */
  value(scope: Scope): number;
}

/** A formula that comes to yes or no. */
export interface Condition<Scope> extends Checked<Scope> {
  /** It may throw a `FormulaFailure`. */
  holds(scope: Scope): boolean;
}

function check<Scope, Root extends Compiled<Scope>>(
  text: string,
  vocabulary: Vocabulary<Scope>,
  mayRoll: boolean,
  compile: (compiler: Compiler<Scope>, tree: Tree) => Root,
): Checked<Scope> & { compiled: Root } {
  const tree = parse(text, vocabulary);
  const parts = partsOf(tree);
  const dice = parts.find(({ kind }) => kind === "dice");
  if (dice && !mayRoll) reject(dice, "No dice can be rolled here.");
  const compiler = new Compiler(text, vocabulary);
  const compiled = compile(compiler, tree);
  if (sumOf(parts.map(writtenCount)) > LIMITS.dicePerRoll) reject(tree, TOO_MANY_DICE);
  const size = parts.length + compiler.borrowedSize;
  if (size > FORMULA_LIMITS.size) reject(tree, "With the named formulas that it uses, this is too long to work out.");
  return { text, tree, compiled, size, hasDice: dice !== undefined, names: compiler.names, parts: compiler.parts };
}

/** Parses and checks a formula once, for use in any number of scopes. */
export function readFormula<Scope>(
  text: string,
  vocabulary: Vocabulary<Scope>,
  { dice = false }: { dice?: boolean } = {},
): Formula<Scope> | Faulty {
  return orFaulty(() => {
    const checked = check(text, vocabulary, dice, (compiler, tree) => {
      const compiled = compiler.compile(tree);
      // Elsewhere "10d10>=8" counts the dice that reach 8. Here it would come to 1, which nobody means.
      if (compiled.type === "switch" && tree.kind !== "name") {
        reject(tree, "This comes to a yes or a no, where a number is needed.");
      }
      return { type: "number" as const, run: compiler.number(tree, compiled) };
    });
    const { run } = checked.compiled;
    return { ...checked, value: (scope: Scope) => floor(run(scope)) };
  });
}

export function readCondition<Scope>(text: string, vocabulary: Vocabulary<Scope>): Condition<Scope> | Faulty {
  return orFaulty(() => {
    const checked = check(text, vocabulary, false, (compiler, tree) => ({
      type: "switch" as const,
      run: compiler.switch(tree),
    }));
    const { run } = checked.compiled;
    return { ...checked, holds: (scope: Scope) => run(scope) };
  });
}
