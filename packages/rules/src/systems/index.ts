import { present } from "../present";
import type { MagicSystem } from "../system";
import { blanks } from "./blanks";
import { manaCheck } from "./mana-check";
import { manaStrain } from "./mana-strain";
import { slots } from "./slots";
import { spellPoints } from "./spell-points";
import { spirit } from "./spirit";

/** The one place outside a system's own folder that names it. */
export const SYSTEMS: MagicSystem[] = [manaStrain, spellPoints, blanks, slots, spirit, manaCheck];

export function findSystem(id: string): MagicSystem | undefined {
  return SYSTEMS.find((system) => system.id === id);
}

export function systemOf(id: string): MagicSystem {
  return present(findSystem(id), `magic system called ${id}`);
}
