import {
  type CharacterEvent,
  DM,
  type Event,
  momentText,
  type OptionValue,
  type Prose,
  spanText,
  timeText,
} from "@dweomer/events";
import { DICE } from "../options";
import { OPTIONS } from "../rulebook";
import type { Room } from "../state";
import { capitalised, counted, signed } from "../words";
import type { Moment } from "./moment";
import { rollerName } from "./names";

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
  // The same words whatever was corrected and however, since the line may be a secret one.
  if (entry.batch) return [who, " corrects an earlier line."];
  if (entry.command?.type !== "undo") return [who, ` rewinds the game to ${momentText(after.game.clock)}.`];
  const move = before.room.lastMove;
  if (!move?.rewind) return [who, " undoes the last move."];
  return [who, ` takes back the ${move.first < move.seq ? "correction" : "rewind"}.`];
}

/** Tells an event that is about the whole table. */
export function tableSentence(event: Exclude<Event, CharacterEvent>, moment: Moment): Prose {
  const { before, after } = moment;
  switch (event.type) {
    case "table.opened":
      return [{ name: event.name }, ` opens on ${momentText(after.game.clock)}.`];
    case "seat.taken":
      return [{ name: event.name }, " takes a seat."];
    case "seat.removed":
      return ["The DM removes ", person(after.room, event.seat), "'s seat."];
    case "table.closed":
      return ["The DM closes the table to newcomers."];
    case "table.reopened":
      return ["The DM opens the table to newcomers."];
    case "log.ended":
      return ["This log ends here. Play goes on in a fresh one."];
    case "log.continued":
      return ["Play goes on from an earlier log."];
    case "chat.said":
      return [event.text || "(This whisper was left out of the table's file.)"];
    case "history.amended":
      return [];
    case "command.dropped":
      return event.told.prose;
    case "dispute.raised":
      return [person(after.room, moment.entry.by), ` disputes a line: “${event.note}”`];
    case "dispute.settled": {
      const disputer = person(after.room, before.room.disputes.find(({ seq }) => seq === event.dispute)?.by ?? "");
      if (!event.upheld) return ["That settles ", disputer, "'s dispute."];
      return ["The DM upholds the line that ", disputer, event.note ? ` disputed: “${event.note}”` : " disputed."];
    }
    case "session.began":
      return [`Session ${after.room.session.number} begins`, ...(event.name ? [": ", { name: event.name }] : []), "."];
    case "session.ended":
      return [`Session ${after.room.session.number} ends.`];
    case "session.named":
      return event.name
        ? [`The DM names session ${event.session} `, { name: event.name }, "."]
        : [`Session ${event.session} no longer has a name.`];
    case "history.rewound":
      return rewindSentence(moment);
    case "clock.advanced": {
      if (before.seq === 0 || before.game.combat?.round !== after.game.combat?.round) return [];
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
    case "spell.priced":
      return [
        { spell: event.spell },
        event.coins > 0 ? ` now needs components worth ${counted(event.coins, "coin")}.` : " no longer costs coins.",
      ];
    case "spells.added":
    case "spells.removed": {
      const [only, more] = event.spells;
      const what = only && !more ? { spell: only.name } : counted(event.spells.length, "spell");
      return event.type === "spells.added"
        ? ["The DM adds ", what, " to the table's list."]
        : ["The DM takes ", what, " off the table's list."];
    }
    case "dice.rolled": {
      const roller = event.who === DM ? "The DM" : { name: rollerName(after, event.who) };
      const purpose = event.label ? [" for ", { spell: event.label }] : [];
      const working = event.working === signed(event.total) ? "" : `${event.working} = `;
      return [roller, ` rolls ${event.notation}`, ...purpose, `: ${working}${signed(event.total)}.`];
    }
    case "combat.began":
      return ["A fight begins."];
    case "initiative.rolled":
      return ["Initiative is rolled."];
    case "side.rolled":
      return [];
    case "round.ended":
      return [`Round ${before.game.combat?.round} ends.`];
    case "combat.ended":
      return ["The fight is over."];
    case "camp.made":
      return ["The party camps."];
    case "camp.resumed":
      return ["The camp settles again."];
    case "camp.ambushed":
      return [`The night is broken at ${timeText(after.game.clock)}.`];
    case "camp.struck":
      return after.game.clock === before.game.clock ? ["The party gives up the night."] : [];
    case "downtime.began":
      return ["The party takes some downtime."];
    case "rules.edited":
      return [`The DM ${event.cells ? "edits" : "resets"} the table “${event.title}”.`];
  }
}
