import type { CasterClass, SystemSummary } from "@dweomer/events";
import { useState } from "react";
import { useTable } from "../../client/context";
import { keyOf } from "../forms/answers";
import type { CasterPlan } from "./plan";
import { LEVEL, likeliestSystem } from "./questions";

type ClassAnswers = Pick<CasterPlan, "as" | "system" | "answers">;

/**
 * Gives what a form holds once its class changes. The level stays. Other answers belong to a spell list, so they go
 * along to a class that shares it, and otherwise wait until such a class is chosen again.
 */
export function useChangeClass(
  systems: SystemSummary[],
): (to: CasterClass | undefined, from?: ClassAnswers) => ClassAnswers | undefined {
  const { view } = useTable();
  const [left] = useState<ClassAnswers[]>([]);
  const listOf = (as: CasterClass, system: string): string | undefined =>
    systems.find(({ id }) => id === system)?.classes[as]?.list;

  return (as, from) => {
    if (from) left.push(from);
    const system = as && (left.findLast((each) => each.as === as)?.system ?? likeliestSystem(systems, as, view));
    if (!as || !system) return undefined;
    const alike = left.findLast((each) => listOf(each.as, each.system) === listOf(as, system));
    return { as, system, answers: { ...alike?.answers, [keyOf(LEVEL)]: (from ?? alike)?.answers[keyOf(LEVEL)] ?? 1 } };
  };
}
