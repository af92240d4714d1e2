import { type Stands, VISIBILITIES, type Visibility } from "@dweomer/events";
import type { Character } from "./state";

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
  const rewound = stands ? character.reveals.filter(({ seq }) => !stands(seq)) : [];
  return rewound.reduce((least, { from }) => lessVisible(least, from), character.visibility);
}
