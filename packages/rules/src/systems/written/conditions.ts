import type { PoolWidget, SystemPart } from "@dweomer/events";
import { type Formulas, orElse } from "./formulas";
import type { WrittenCaster } from "./memory";
import type { Scope } from "./scope";

type Condition = SystemPart<"conditions">;

/** One that cannot be worked out does not hold. The card says what is wrong with it. */
function holds(formulas: Formulas, condition: Condition, scope: Scope): boolean {
  return orElse(
    () => formulas.holds(condition.while, scope),
    () => false,
  );
}

/** The conditions that show. In a run of "or else", only the first that holds does. */
export function conditionsIn(formulas: Formulas, scope: Scope): Condition[] {
  let isTaken = false;
  return formulas.file.conditions.filter((condition) => {
    if (condition.orElse && isTaken) return false;
    isTaken = holds(formulas, condition, scope);
    return isTaken;
  });
}

/** For each condition that holds at just one end of a pool, the figure at which it sets in. */
export function marksOn(formulas: Formulas, caster: WrittenCaster, key: string): PoolWidget["marks"] {
  const marks = formulas.file.conditions.flatMap((condition) => {
    const holdsAt = (now: number): boolean =>
      holds(formulas, condition, { caster, poolNow: (pool) => (pool === key ? now : caster.pool(pool).now) });
    let [low, high] = [0, caster.pool(key).max];
    const whenEmpty = holdsAt(low);
    if (whenEmpty === holdsAt(high)) return [];
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (holdsAt(middle) === whenEmpty) low = middle;
      else high = middle;
    }
    return { at: whenEmpty ? low : high, label: condition.name };
  });
  return marks.length > 0 ? marks : undefined;
}
