import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import { openRelease } from "../../engine/state/releases";
import type { Due } from "../../engine/system/deeds";
import { offerOf } from "./offer";

/** C17: dice that were offered and never dealt do not vanish unsaid. They lapse as soon as the clock moves. */
export function lapseDue(scene: Scene, character: Character): Due | undefined {
  const release = character.release?.offered && openRelease(character, character.release.at);
  if (!release) return undefined;
  const { does, spell } = offerOf(scene, character.id, release);
  const happen = (): void => scene.emit({ type: "spell.resolved", character: character.id, spell, lapsed: true });
  return does && { at: release.at + 1, happen };
}
