import type { Refused, Viewer } from "@dweomer/events";
import { refuse, type Stands, VISIBILITIES, type Visibility } from "@dweomer/events";
import type { Character } from "./character";
import type { Game } from "./game";

export function isMoreVisible(one: Visibility, other: Visibility): boolean {
  return VISIBILITIES.indexOf(one) > VISIBILITIES.indexOf(other);
}

export function lessVisible(one: Visibility, other: Visibility): Visibility {
  return isMoreVisible(one, other) ? other : one;
}

/**
 * What the party may see of a character. An absent one is hidden, so that the two can never be told apart.
 * For a past moment pass `stands`, since a reveal that was rewound is not served again.
 */
export function visibilityOf(character: Character | undefined, stands?: Stands): Visibility {
  if (!character) return "hidden";
  let least = character.visibility;
  for (const { seq, from } of character.reveals) if (stands?.(seq) === false) least = lessVisible(least, from);
  return least;
}

/** To the party, a hidden character answers exactly as an absent one does. */
export function absent(game: Game, viewer: Viewer, id: string): Refused | undefined {
  const character = game.characters[id];
  const there = viewer.role === "dm" ? character !== undefined : visibilityOf(character) !== "hidden";
  return there ? undefined : refuse("not-found", `There is no character "${id}" at this table.`);
}

/** Refuses whoever may not see a character's numbers. */
export function unseen(game: Game, viewer: Viewer, id: string): Refused | undefined {
  const character = game.characters[id];
  if (viewer.role === "dm" || character?.visibility !== "masked") return absent(game, viewer, id);
  return refuse("forbidden", `Only the DM can see ${character.name}'s numbers, or act for ${character.name}.`);
}
