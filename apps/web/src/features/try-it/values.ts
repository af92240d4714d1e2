import type { SystemFile } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { signed } from "@dweomer/events/words";
import { ceil, exactText, floor } from "@dweomer/rules/engine/formula/exact";
import { filledIn } from "@dweomer/rules/engine/formula/explain";
import { isFaulty, orRefused } from "@dweomer/rules/engine/formula/fault";
import { type Condition, type Formula, readCondition, readFormula } from "@dweomer/rules/engine/formula/formula";
import { orElse } from "@dweomer/rules/systems/written/formulas";
import type { Scope } from "@dweomer/rules/systems/written/scope";
import { needsOf, type Words } from "@dweomer/rules/systems/written/vocabulary";

/** "= 4 for Wren, rounded down" */
export interface SampleValue {
  value: string;
  for: string;
  note?: string;
}

type Shown = Omit<SampleValue, "for">;

function numberShown(file: SystemFile, formula: Formula<Scope>, scope: Scope): Shown {
  if (formula.hasDice) return { value: filledIn(formula, scope) };
  const exact = formula.compiled.run(scope);
  const unrounded = [...file.numbers.map((each) => each.formula), ...file.readouts.map(({ chance }) => chance)];
  if (typeof exact === "number" || unrounded.includes(formula.text)) return { value: exactText(exact) };
  return { value: signed(floor(exact)), note: "rounded down" };
}

/** For a pool, where the line is drawn says more than which side of it the caster is on. */
function conditionShown({ pools }: SystemFile, condition: Condition<Scope>, scope: Scope): Shown {
  const { tree, parts } = condition;
  if (tree.kind === "infix" && pools.some(({ name }) => tree.left.kind === "name" && tree.left.name === name)) {
    const right = parts.get(tree.right);
    const bound = right?.type === "number" ? right.run(scope) : undefined;
    if (bound !== undefined && tree.operator === "≤") return { value: `${signed(floor(bound))} or less` };
    if (bound !== undefined && tree.operator === "<") return { value: `${signed(ceil(bound) - 1)} or less` };
    if (bound !== undefined && tree.operator === "≥") return { value: `${signed(ceil(bound))} or more` };
    if (bound !== undefined && tree.operator === ">") return { value: `${signed(floor(bound) + 1)} or more` };
  }
  return { value: condition.holds(scope) ? "yes" : "no" };
}

/** What a formula comes to in `scope`. Nothing if it is faulty, fails, or rests on something that is not there, like a roll. */
export function sampleValue(
  file: SystemFile,
  words: Words,
  text: string,
  scope: Scope,
  caster: string,
): SampleValue | undefined {
  const asNumber = readFormula(text, words, { dice: true });
  const formula = isFaulty(asNumber) || asNumber.tree.kind === "name" ? readCondition(text, words) : asNumber;
  const read = isFaulty(formula) ? asNumber : formula;
  if (isFaulty(read)) return undefined;
  const needs = needsOf(read.names, words).filter((need) => need !== "highest" && need !== "play");
  const inCasting: string[] = ["spell", "level", ...file.choices.map(({ name }) => `choice:${name}`)];
  const subject = needs.length === 0 ? caster : scope.spell?.name;
  if (!subject || !needs.every((need) => inCasting.includes(need))) return undefined;
  const work = (): Shown => ("holds" in read ? conditionShown(file, read, scope) : numberShown(file, read, scope));
  const shown = orElse(
    () => orRefused(work),
    () => undefined,
  );
  return shown && !isRefused(shown) ? { ...shown, for: subject } : undefined;
}
