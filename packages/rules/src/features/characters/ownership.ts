import { type CommandOf, type Refused, refuse, type Viewer } from "@dweomer/events";
import type { Scene } from "../../engine/scene/scene";
import { missingSeat } from "../room/seats";

type Handover = Pick<CommandOf<"adjust">, "owner" | "claimable" | "visibility">;

/** A character that is handed to a seat, or offered to one, becomes open unless the DM says otherwise. */
export function handOver(scene: Scene, id: string, { owner, claimable, visibility }: Handover): Refused | undefined {
  const refused = missingSeat(scene.room, owner);
  if (refused) return refused;
  if (owner && claimable) return refuse("invalid", "A character that has an owner cannot also wait to be claimed.");
  const was = scene.character(id);
  if (owner !== undefined || claimable !== undefined) {
    const kept = owner === undefined && !claimable ? was.owner : undefined;
    scene.emit({ type: "owner.changed", character: id, owner: owner ?? kept, claimable: claimable || undefined });
  }
  const seen = visibility ?? (owner || claimable ? "open" : was.visibility);
  if (seen !== was.visibility) scene.emit({ type: "visibility.changed", character: id, visibility: seen });
  return undefined;
}

export function claim(scene: Scene, { character }: CommandOf<"claim">, sender: Viewer): Refused | undefined {
  const { name, claimable } = scene.character(character);
  if (sender.role !== "player") return refuse("invalid", "Only a player can claim a character.");
  if (!claimable) return refuse("forbidden", `${name} is not waiting to be claimed.`);
  return handOver(scene, character, { owner: sender.seat });
}

export function lend(scene: Scene, { character, to }: CommandOf<"lend">): Refused | undefined {
  const { name, owner, lentTo } = scene.character(character);
  if (to === null && !lentTo) return refuse("invalid", `${name} is not on loan.`);
  if (to === owner) return refuse("invalid", `${name} belongs to that seat already.`);
  const refused = missingSeat(scene.room, to);
  if (refused) return refused;
  scene.emit({ type: "character.lent", character, to: to ?? undefined });
  return to === null ? undefined : handOver(scene, character, { visibility: "open" });
}
