import type { Action, Kit, Profile, Use } from "@dweomer/events";
import { signed } from "@dweomer/events/words";

export const PROFILE_LABELS: Record<keyof Profile, string> = {
  className: "Class name",
  level: "Level",
  armourClass: "Armour class",
  save: "Saves on",
  speed: "Speed",
  stats: "Other stats",
};

export function hasKit({ uses, supplies, favouriteRolls }: Kit): boolean {
  return Boolean(uses ?? supplies ?? favouriteRolls);
}

/** What follows the number that is left: "of 14 today". */
export function outOf({ max, per }: Use): string {
  return `of ${max} ${per === "day" ? "today" : "this week"}`;
}

/** "Long sword, speed 5" */
export function actionText({ name, speed }: Action): string {
  return speed === undefined ? name : `${name}, speed ${signed(speed)}`;
}
