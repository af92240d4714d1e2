import {
  type Copy,
  commandSchema,
  DM,
  diff,
  ENTRY_VERSION,
  type Entry,
  type Event,
  isRefused,
  noticeOf,
  originOf,
  parse,
  type Roll,
} from "@dweomer/events";
import type { FindFace } from "../../engine/dice/command-dice";
import { standInFaces } from "../../engine/dice/stand-in";
import type { Moment } from "../../engine/scene/moment";
import type { Decision } from "../../engine/scene/scene";
import type { Table } from "../../engine/scene/table";
import { applyEntry } from "../../features/apply-entry";
import { decideAgain, nameOfDie } from "./decide-again";
import { knowing, type Original } from "./past";
import { dropping, droppingOf, quoteOf } from "./quote";
import { haveSameOutcome } from "./same-outcome";
import { mayHearWhy, NO_LONGER_STANDS, visibilityCap } from "./visibility-cap";

/** A copy, before it has its place in the batch. */
export type DecidedCopy = Decision & { command: Entry["command"]; corrected: Copy["corrected"] };

/** What each roll from the tray now comes to, by its origin. A dropped one gives 0. */
type Totals = Map<unknown, number>;

const ROLL_IS_GONE = "The roll that it came from no longer gives it.";

function areEqual(one: unknown, other: unknown): boolean {
  return diff({ value: one }, { value: other }) === undefined;
}

/** Those of `rolls` that have no match among `others`. */
export function unmatched(rolls: Roll[], others: Roll[]): Roll[] {
  const names = others.map(nameOfDie);
  return rolls.filter((roll) => {
    const index = names.indexOf(nameOfDie(roll));
    if (index >= 0) names.splice(index, 1);
    return index < 0;
  });
}

/** Every die that has fallen for a line. */
export function diceOf({ rolls, copy }: Entry): Roll[] {
  return [...rolls, ...(copy?.spare ?? [])];
}

/** Its command and dice are kept, so that a later correction can bring it back. */
export function dropped({ entry }: Moment, event: Event, corrected: Copy["corrected"]): DecidedCopy {
  return { command: entry.command, rolls: entry.rolls, events: [event], corrected };
}

/** A line that an earlier correction dropped is tried again with the rest. One that the DM struck stays struck. */
export function carry(table: Table, origin: Original, findFace: FindFace, totals?: Totals): DecidedCopy {
  const was = origin.entry;
  const corrected = was.copy?.corrected && { ...was.copy.corrected, notice: noticeOf(was) };
  const amount = was.command?.type === "apply" ? totals?.get(was.command.from) : undefined;
  const given = was.command && amount !== undefined ? { ...was.command, amount } : was.command;
  const drop = (event: Event): DecidedCopy => ({ ...dropped(origin, event, corrected), command: given });
  const struck = corrected?.how === "strike" && droppingOf(was);
  if (struck) return drop(struck);
  if (given?.type === "apply" && given.amount === 0) return drop(dropping(origin, ROLL_IS_GONE));

  const command = parse(commandSchema, given);
  const then = knowing(table, origin.before.room.spells);
  const decision = isRefused(command)
    ? command
    : decideAgain(then, { command, was, recorded: diceOf(was), given: {} }, findFace);
  if (!isRefused(decision)) return { ...decision, command: given, corrected };
  const why = decision.refusal.message;
  return drop(
    dropping(origin, why, !isRefused(command) && mayHearWhy(command, origin, table) ? why : NO_LONGER_STANDS),
  );
}

/**
 * A line in this release's words: played again in the very game, and with the very dice, that it had. Undefined if a
 * rule has changed since, so that it comes out differently.
 */
export function retold(origin: Original): Original | undefined {
  const { entry, before } = origin;
  if (droppingOf(entry)) return origin;
  const standIn = standInFaces();
  const { events, rolls } = carry(before, origin, ({ sides }) => standIn(sides));
  if (areEqual(events, entry.events)) return origin;
  const again = applyEntry(before, { ...entry, events, rolls });
  return haveSameOutcome(origin, again) ? again : undefined;
}

/** Compares how a copy reads with the version that it replaces, and with how it read before any correction changed it. */
function changesIn(copy: Moment, origin: Moment): Pick<Copy, "changedFrom" | "altered"> {
  const earlier = origin.entry.copy?.changedFrom;
  if (areEqual(copy.entry.events, origin.entry.events)) return { changedFrom: earlier };
  const [stored, now] = [quoteOf(origin), quoteOf(copy)];
  const was = areEqual(stored, now) ? stored : quoteOf(retold(origin) ?? origin);
  const first = earlier ?? was;
  const forParty = ({ toldToParty }: typeof was, { entry }: Moment): unknown =>
    toldToParty && [toldToParty.prose, !droppingOf(entry)];
  return {
    changedFrom: areEqual(first.told.prose, now.told.prose) ? undefined : first,
    altered: !areEqual(forParty(was, origin), forParty(now, copy)) || undefined,
  };
}

/** The entry that takes the place of `origin`, after the `previous` one of its batch. */
export function copied(
  { entry: { batch }, after: before }: Moment,
  origin: Moment,
  { corrected, ...decided }: DecidedCopy,
  marks?: Pick<Copy, "changedFrom" | "altered">,
): Moment {
  const { at, by } = origin.entry;
  const spare = unmatched(diceOf(origin.entry), decided.rolls);
  const copy: Copy = { origin: originOf(origin.entry), corrected, spare: spare.length > 0 ? spare : undefined };
  const entry: Entry = { version: ENTRY_VERSION, seq: before.seq + 1, at, by, ...decided, batch, copy };
  const moment = applyEntry(before, entry);
  const marked = (more: Partial<Copy>): Moment => ({ ...moment, entry: { ...entry, copy: { ...copy, ...more } } });
  const cap = visibilityCap(moment, origin);
  return marked({ ...cap, ...changesIn(marked(cap), origin), ...marks });
}

function placeholder({ entry: { at, batch }, after }: Moment, origin: number): Moment {
  const copy: Copy = { origin, secret: true };
  return applyEntry(after, {
    version: ENTRY_VERSION,
    seq: after.seq + 1,
    at,
    by: DM,
    rolls: [],
    events: [],
    batch,
    copy,
  });
}

/** Ends a batch with a copy of each later line, decided again. A line that no longer stands keeps its place too. */
export function withCopies(begun: [Moment, ...Moment[]], later: (Original | number)[], findFace: FindFace): Moment[] {
  const moments: Moment[] = [...begun];
  const totals: Totals = new Map();
  let last = begun.at(-1) ?? begun[0];
  for (const origin of later) {
    const { command, events, copy } = last.entry;
    const total = events.find((event) => event.type === "dice.rolled")?.total ?? 0;
    if (command?.type === "roll") totals.set(copy?.origin, Math.max(0, total));
    last =
      typeof origin === "number"
        ? placeholder(last, origin)
        : copied(last, origin, carry(last.after, origin, findFace, totals));
    moments.push(last);
  }
  return moments;
}
