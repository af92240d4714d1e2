import { type Entry, type Event, isRoomEvent, type RoomEvent, type ToldLine } from "@dweomer/events";
import { present } from "../present";
import type { Room } from "../state";
import { withoutSpells } from "./own-spells";

const MOVE_TIME: Event["type"][] = ["clock.advanced", "combat.began", "initiative.rolled", "combat.ended"];

export function kindOf({ events }: Entry): ToldLine["kind"] {
  const first = events[0]?.type;
  if (first === "history.rewound") return "rewind";
  if (first === "chat.said") return "chat";
  return first === "table.opened" || events.every(isRoomEvent) ? "table" : "play";
}

export function evolveRoom(room: Room, entry: Entry): Room {
  const changed = entry.events.filter(isRoomEvent).reduce(applyEvent, room);
  const kind = kindOf(entry);
  if (kind !== "play" && kind !== "rewind") return changed;
  const { seq, by } = entry;
  const rewind = kind === "rewind";
  const movesTime = rewind || entry.events.some((event) => MOVE_TIME.includes(event.type));
  return {
    ...changed,
    lastMove: { seq, by, rolled: entry.rolls.length > 0, rewind },
    rewoundAt: rewind ? seq : room.rewoundAt,
    timeMovedAt: movesTime ? seq : room.timeMovedAt,
  };
}

function applyEvent(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case "table.opened":
      return { ...room, name: event.name };
    case "seat.taken":
      return { ...room, seats: { ...room.seats, [event.seat]: { name: event.name } } };
    case "dice.set": {
      if (!event.seat) return { ...room, dice: present(event.dice, "dice setting") };
      const seat = { ...present(room.seats[event.seat], "such seat"), dice: event.dice };
      return { ...room, seats: { ...room.seats, [event.seat]: seat } };
    }
    case "spells.added":
      return { ...room, spells: [...withoutSpells(room.spells, event.spells), ...event.spells] };
    case "spells.removed":
      return { ...room, spells: withoutSpells(room.spells, event.spells) };
    case "chat.said":
    case "history.rewound":
      return room;
  }
}
