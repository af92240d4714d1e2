import { type CommandOf, DM, type Refused, refuse, type Viewer } from "@dweomer/events";
import type { Scene } from "../scene";
import type { Room } from "../state";

export function missingSeat(room: Room, seat: string | null | undefined): Refused | undefined {
  return seat && !room.seats[seat] ? refuse("not-found", `Nobody at this table has the seat "${seat}".`) : undefined;
}

export function say(scene: Scene, { text, to }: CommandOf<"say">): Refused | undefined {
  const refused = to === DM ? undefined : missingSeat(scene.room, to);
  if (!refused) scene.emit({ type: "chat.said", text, to });
  return refused;
}

export function setDice(scene: Scene, { seat, dice }: CommandOf<"set-dice">): Refused | undefined {
  const refused = missingSeat(scene.room, seat);
  if (!refused) scene.emit({ type: "dice.set", seat, dice: dice ?? undefined });
  return refused;
}

export function rewind(scene: Scene, { to }: CommandOf<"rewind">): Refused | undefined {
  const { seq } = scene.table;
  if (to > seq) return refuse("invalid", `There is no entry ${to} to rewind to: the log ends at ${seq}.`);
  scene.emit({ type: "history.rewound", to });
  return undefined;
}

export function undo(scene: Scene, { entry }: CommandOf<"undo">, sender: Viewer): Refused | undefined {
  const move = scene.room.lastMove;
  if (!move || entry < move.first || entry > move.seq)
    return refuse("stale", "Only the newest move can be undone, and that is not it.");
  if (sender.role === "player") {
    if (move.by !== sender.seat || move.rewind) return refuse("forbidden", "Only the DM can undo that.");
    if (move.rolled) return refuse("forbidden", "Dice were rolled for that, so only the DM can undo it.");
  }
  scene.emit({ type: "history.rewound", to: move.first - 1 });
  return undefined;
}
