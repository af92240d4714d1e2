import { commandSchema, isRefused } from "@dweomer/events";
import { amend, kindOf, previewAmendment } from "../index";

function amendmentOf(table, seq, correction) {
  const [line, ...later] = table.entries
    .slice(seq - 1)
    .filter((entry) => kindOf(entry) === "play" && table.stands(entry.seq))
    .map((entry) => ({ entry, spells: table.states[entry.seq].room.spells }));
  const command = commandSchema.parse({ id: "amend", type: "amend", entry: seq, ...correction });
  return { command, past: { game: table.states[seq - 1].game, line, later }, at: 0 };
}

/** Corrects a line that stands. Returns the seqs of the batch's entries, or the refusal. */
export function correct(table, seq, correction) {
  const moments = amend(table.state, amendmentOf(table, seq, correction), ({ sides }) => table.rollDie(sides));
  if (isRefused(moments)) return moments.refusal;
  return moments.map(({ entry }) => table.append(entry.by, entry, entry.command).seq);
}

export function previewCorrection(table, seq, correction) {
  return previewAmendment(table.state, amendmentOf(table, seq, correction));
}
