import type { Activity, View } from "@dweomer/events";
import type { Fighter } from "./row";

const HINDRANCES: Partial<Record<Activity, string>> = {
  sleeping: "Asleep",
  studying: "Studying",
  unconscious: "Unconscious",
  dead: "Dead",
};

/** "Hold Person, from Vashtor". The party sees that a masked fighter is stopped, but not by what. */
function stopperOf({ character }: Fighter, { characters }: View): string {
  const effect = "hp" in character ? Object.values(character.effects).find(({ stops }) => stops) : undefined;
  const caster = characters[effect?.by ?? ""];
  return effect && caster ? `${effect.name}, from ${caster.name}` : (effect?.name ?? "Helpless");
}

/** Why a fighter cannot act, or nothing if they can. */
export function hindranceOf(fighter: Fighter, view: View): string | undefined {
  const { character, surprised, stopped } = fighter;
  return HINDRANCES[character.activity] ?? (stopped && stopperOf(fighter, view)) ?? (surprised && "Surprised");
}
