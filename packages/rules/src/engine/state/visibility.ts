import type { Cause, Refused, Viewer } from "@dweomer/events";
import { refuse, type Stands, VISIBILITIES, type Visibility } from "@dweomer/events";
import type { Character } from "./character";
import type { Game } from "./game";
import type { Room } from "./room";

/** What has happened since a past moment. Whatever the DM showed by mistake and took back is not served again. */
export interface Hindsight {
  stands: Stands;
  /** The table as it is now. */
  now: { game: Game; room: Room };
}

/** The fields that decide who may see a character. */
export type Revealed = Pick<Character, "id" | "visibility" | "reveals">;

export function isMoreVisible(one: Visibility, other: Visibility): boolean {
  return VISIBILITIES.indexOf(one) > VISIBILITIES.indexOf(other);
}

export function lessVisible(one: Visibility, other: Visibility): Visibility {
  return isMoreVisible(one, other) ? other : one;
}

/**
 * What the party may see of a character. An absent one is hidden, so that the two can never be told apart.
 * If a reveal has been taken back, old lines show only what the party saw before it, or sees today if that is more.
 */
export function visibilityOf(character: Revealed | undefined, hindsight?: Hindsight): Visibility {
  if (!character) return "hidden";
  let least = character.visibility;
  for (const { seq, from } of character.reveals) {
    if (!hindsight || hindsight.stands(seq)) continue;
    const { characters, retired } = hindsight.now.game;
    const now = visibilityOf(characters[character.id] ?? retired[character.id]);
    least = lessVisible(least, isMoreVisible(now, from) ? now : from);
  }
  return least;
}

/** How much the party sees of a spell on its target. `now` is what they see of its caster, if the caster is still in play. */
export function visibilityOfCause({ seenAs }: Cause, now: Visibility = seenAs): Visibility {
  return lessVisible(seenAs, now);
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
