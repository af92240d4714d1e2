import {
  type CharacterEvent,
  DM,
  type Event,
  momentText,
  type OptionValue,
  type Prose,
  spanText,
} from "@dweomer/events";
import { DICE } from "../options";
import { OPTIONS } from "../rulebook";
import type { Room } from "../state";
import { capitalised } from "../words";
import type { Moment } from "./moment";

function person(room: Room, seat: string): Prose[number] {
  return seat === DM ? "The DM" : { name: room.seats[seat]?.name ?? "A player" };
}

function optionText(name: string, value: OptionValue): string {
  const option = OPTIONS.find((each) => each.name === name);
  const plain = typeof value === "boolean" ? (value ? "on" : "off") : `${value} ${option?.range?.unit ?? ""}`.trim();
  return `“${option?.label ?? name}” to “${option?.choices?.find((choice) => choice.value === value)?.label ?? plain}”`;
}

function rewindSentence({ entry, before, after }: Moment): Prose {
  const who = person(after.room, entry.by);
  if (entry.command?.type !== "undo") return [who, ` rewinds the game to ${momentText(after.game.clock)}.`];
  return [who, before.room.lastMove?.rewind ? " takes back the rewind." : " undoes the last move."];
}

/** Tells an event that is about the whole table. */
export function tableSentence(event: Exclude<Event, CharacterEvent>, moment: Moment): Prose {
  const { before, after } = moment;
  switch (event.type) {
    case "table.opened":
      return [{ name: event.name }, ` opens on ${momentText(after.game.clock)}.`];
    case "seat.taken":
      return [{ name: event.name }, " takes a seat."];
    case "chat.said":
      return [event.text];
    case "history.rewound":
      return rewindSentence(moment);
    case "clock.advanced": {
      if (before.seq === 0) return [];
      const span = spanText(event.to - before.game.clock);
      return [`${capitalised(span)} ${/^1 \w+$/.test(span) ? "passes" : "pass"}.`];
    }
    case "dice.set": {
      const setting = event.dice ? optionText(DICE.name, event.dice) : "“Dice” to follow the table";
      return event.seat
        ? [`The DM sets ${setting} for `, person(after.room, event.seat), "."]
        : [`The DM sets ${setting}.`];
    }
    case "options.changed": {
      const changes = Object.entries(event.options).map(([name, value]) => optionText(name, value));
      return [`The DM sets ${changes.join(", ")}.`];
    }
    case "rules.edited":
      return [`The DM ${event.cells ? "edits" : "resets"} the table “${event.title}”.`];
  }
}
