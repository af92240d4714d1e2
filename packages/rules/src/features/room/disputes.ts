import { type CommandOf, LIMITS, type Refused, refuse, type Viewer } from "@dweomer/events";
import type { Scene } from "../../engine/scene/scene";

/** `entry` must be the origin of a game line that the sender can see. Whoever holds the log makes sure of that. */
export function dispute(scene: Scene, { entry, note }: CommandOf<"dispute">, sender: Viewer): Refused | undefined {
  if (sender.role !== "player") return refuse("invalid", "The DM has no need to dispute a line: correct it.");
  const own = scene.room.disputes.filter(({ by }) => by === sender.seat);
  if (own.some((open) => open.entry === entry)) return refuse("invalid", "You have already disputed that line.");
  if (own.length >= LIMITS.openDisputesPerSeat) {
    return refuse("too-large", `A seat can have at most ${LIMITS.openDisputesPerSeat} disputes waiting for the DM.`);
  }
  scene.emit({ type: "dispute.raised", origin: entry, note });
  return undefined;
}

/** Whoever holds the log says whether the disputed line has been `undone`, which leaves nothing to uphold. */
export function uphold(scene: Scene, command: CommandOf<"uphold"> & { undone?: boolean }): Refused | undefined {
  const { dispute, note, undone } = command;
  if (!scene.room.disputes.some(({ seq }) => seq === dispute)) return refuse("not-found", "That dispute is not open.");
  scene.emit({ type: "dispute.settled", dispute, upheld: !undone, note: note || undefined });
  return undefined;
}
