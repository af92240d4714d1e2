import type { CharacterView, View } from "@dweomer/events";

export function isPlayers(character: CharacterView): boolean {
  return "hp" in character && Boolean(character.owner || character.lentTo || character.claimable);
}

/** The players' characters, then the DM's, each by name. A view's own order changes with how it was reached. */
export function inOrder(characters: View["characters"]): [id: string, character: CharacterView][] {
  return Object.entries(characters).sort(
    ([, one], [, other]) =>
      Number(isPlayers(other)) - Number(isPlayers(one)) || one.name.localeCompare(other.name, "en", { numeric: true }),
  );
}
