import type { CombatView, FighterView } from "@dweomer/events";
import { useTable } from "../../client/context";

export type Fight = CombatView & FighterView;

/** The fight and this character's place in it. Undefined for one who is not fighting. */
export function useFight(character: string): Fight | undefined {
  const { combat } = useTable().view;
  const fighter = combat?.fighters[character];
  return fighter && { ...combat, ...fighter };
}

/** The count that is being played. */
export function presentCount({ fighters }: CombatView): number | undefined {
  return Object.values(fighters).find(({ turn }) => turn === "now")?.count;
}
