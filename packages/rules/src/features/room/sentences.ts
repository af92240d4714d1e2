import type { Prose } from "@dweomer/events";
import { DM, momentText } from "@dweomer/events";
import { DICE } from "../../engine/rulebook/options";
import type { Sentences } from "../../engine/scene/feature";
import { untold } from "../../engine/scene/feature";
import type { SeenTable } from "../../engine/scene/seen";
import { counted } from "../../engine/text/words";
import { optionText } from "../house-rules/sentences";

function person({ room }: SeenTable, seat: string): Prose[number] {
  return seat === DM ? "The DM" : { name: room.seats[seat]?.name ?? "A player" };
}

function spellsText(spells: { name: string }[]): Prose[number] {
  const [only, more] = spells;
  return only && !more ? { spell: only.name } : counted(spells.length, "spell");
}

export const sentences = {
  "table.opened": ({ name }, { after }) => [{ name }, ` opens on ${momentText(after.game.clock)}.`],
  "seat.taken": ({ name }) => [{ name }, " takes a seat."],
  "seat.removed": ({ seat }, { after }) => ["The DM removes ", person(after, seat), "'s seat."],
  "table.closed": () => "The DM closes the table to newcomers.",
  "table.reopened": () => "The DM opens the table to newcomers.",
  "log.ended": () => "This log ends here. Play goes on in a fresh one.",
  "log.continued": () => "Play goes on from an earlier log.",
  "chat.said": ({ text }) => text || "(This whisper was left out of the table's file.)",
  "dice.set"({ seat, dice }, { after }) {
    const setting = dice ? optionText(after, DICE.name, dice) : "“Dice” to follow the table";
    return seat ? [`The DM sets ${setting} for `, person(after, seat), "."] : `The DM sets ${setting}.`;
  },
  "spells.added": ({ spells }) => ["The DM adds ", spellsText(spells), " to the table's list."],
  "spells.removed": ({ spells }) => ["The DM takes ", spellsText(spells), " off the table's list."],

  "history.rewound"(_event, { by, after, rewind = "rewind" }) {
    const deeds = {
      rewind: `rewinds the game to ${momentText(after.game.clock)}`,
      // The same words whatever was corrected and however, since the line may be a secret one.
      correction: "corrects an earlier line",
      undo: "undoes the last move",
      "undo of a rewind": "takes back the rewind",
      "undo of a correction": "takes back the correction",
    };
    return [person(after, by), ` ${deeds[rewind]}.`];
  },
  "history.amended": untold,
  "command.dropped": ({ told }) => told.prose,
  "dispute.raised": ({ note }, { by, after }) => [person(after, by), ` disputes a line: “${note}”`],
  "dispute.settled"({ dispute, upheld, note }, { before, after }) {
    const disputer = person(after, before.room.disputes.find(({ seq }) => seq === dispute)?.by ?? "");
    if (!upheld) return ["That settles ", disputer, "'s dispute."];
    return ["The DM upholds the line that ", disputer, note ? ` disputed: “${note}”` : " disputed."];
  },

  "session.began": ({ name }, { after }) => [
    `Session ${after.room.session.number} begins`,
    ...(name ? [": ", { name }] : []),
    ".",
  ],
  "session.ended": (_event, { after }) => `Session ${after.room.session.number} ends.`,
  "session.named": ({ session, name }) =>
    name ? [`The DM names session ${session} `, { name }, "."] : `Session ${session} no longer has a name.`,
} satisfies Sentences;
