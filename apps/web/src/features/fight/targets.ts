import type { View } from "@dweomer/events";
import { listed } from "@dweomer/events/words";
import { kindOf } from "../combat/order";

/** "Vashtor and Gnoll ×3" */
export function targetsText(ids: string[], characters: View["characters"]): string {
  const names = ids.flatMap((id) => characters[id]?.name ?? []);
  const kinds = [...new Set(names.map(kindOf))].map((kind) => {
    const alike = names.filter((name) => kindOf(name) === kind);
    return alike.length > 1 ? `${kind} ×${alike.length}` : alike.join();
  });
  return listed(kinds);
}

/** A spell that has yet to land, and whom it is aimed at. */
export interface Aim {
  caster: string;
  spell: string;
  targets: string[];
}

/** The spell that the DM is `dealing` is aimed at whoever is `selected`. */
export function aimsOf(characters: View["characters"], dealing: string | undefined, selected: string[]): Aim[] {
  return Object.entries(characters).flatMap(([caster, character]) => {
    const aimed = "hp" in character && (character.release ?? character.casting);
    return aimed ? { caster, spell: aimed.spell, targets: caster === dealing ? selected : (aimed.targets ?? []) } : [];
  });
}
