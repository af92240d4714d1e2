import type { Activity } from "@dweomer/events";
import type { Fighter } from "./row";

const HINDRANCES: Partial<Record<Activity, string>> = {
  sleeping: "Asleep",
  studying: "Studying",
  unconscious: "Unconscious",
  dead: "Dead",
};

/** Why a fighter cannot act, or nothing if they can. */
export function hindranceOf({ character, surprised, stopped }: Fighter): string | undefined {
  const effect = "hp" in character ? Object.values(character.effects).find(({ stops }) => stops) : undefined;
  return HINDRANCES[character.activity] ?? (stopped && (effect?.name ?? "Immobilised")) ?? (surprised && "Surprised");
}
