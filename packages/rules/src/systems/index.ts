import { present } from "../present";
import type { MagicSystem } from "../system";
import { manaStrain } from "./mana-strain";

/** The one place outside a system's own folder that names it. */
export const SYSTEMS: MagicSystem[] = [manaStrain];

export function findSystem(id: string): MagicSystem | undefined {
  return SYSTEMS.find((system) => system.id === id);
}

export function systemOf(id: string): MagicSystem {
  return present(findSystem(id), `magic system called ${id}`);
}
