import { isDeepStrictEqual } from "node:util";
import { type Accepted, type Command, type Refused, refuse, type Viewer } from "@dweomer/events";
import { eventsOf, type Moment } from "@dweomer/rules";
import { entryAt, fold, type Head, tableAt } from "../log/log";
import { senderOf } from "./updates";

/** The least that the sender of an accepted command is told. */
export type Acknowledgement = Pick<Accepted, "seq">;

/** Builds the answer to an accepted command from its entries. */
export type Answering = (moments: Moment[], sender: Viewer) => Acknowledgement;

/** For a socket, which learns the rest from the update. */
export function seqOnly(moments: Moment[]): Acknowledgement {
  return { seq: moments.at(-1)?.entry.seq ?? 0 };
}

/**
 * For HTTP. It ignores later rewinds, so that a repeated id gets the same answer whenever it comes. An amendment answers
 * with the events of its notice and of the corrected line.
 */
export function seqAndEvents(moments: Moment[], sender: Viewer): Accepted {
  return {
    ...seqOnly(moments),
    events: moments.slice(0, 2).flatMap((moment) => eventsOf({ ...moment, hindsight: undefined }, sender)),
  };
}

/** The answer that a command with this id was given, if one was accepted by the time of `head`. */
export async function firstAnswer(
  { log, table }: Head,
  sender: Viewer,
  command: Command,
  answering: Answering,
): Promise<Acknowledgement | Refused | undefined> {
  const seq = await log.ports.store.receipt(log.id, { sender: senderOf(sender), id: command.id });
  if (seq === undefined || seq > table.seq) return undefined;
  const first = (await entryAt(log, seq)).batch?.first ?? seq;
  const moments: Moment[] = [];
  for await (const moment of fold(log, await tableAt(log, first - 1), seq)) moments.push(moment);
  const isSame = isDeepStrictEqual(moments[0]?.entry.command, JSON.parse(JSON.stringify(command)));
  return isSame ? answering(moments, sender) : refuse("invalid", "That id was already used for a different command.");
}
