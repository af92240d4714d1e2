import {
  type Command,
  type CommandOf,
  type Correction,
  commandSchema,
  DM,
  diff,
  ENTRY_VERSION,
  type Entry,
  type Event,
  type EventOf,
  isRefused,
  originOf,
  parse,
  type Refused,
  refuse,
} from "@dweomer/events";
import { preparingCommands } from "@dweomer/events/commands/encounters";
import { roomCommands } from "@dweomer/events/commands/room";
import { lineOf } from "../../audience/lines/line";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { viewOf } from "../../audience/views/view";
import type { FindFace } from "../../engine/dice/command-dice";
import type { Moment } from "../../engine/scene/moment";
import type { Table } from "../../engine/scene/table";
import { applyEntry } from "../../features/apply-entry";
import { carry, copied, type DecidedCopy, diceOf, dropped, unmatched, withCopies } from "./copies";
import { decideAgain } from "./decide-again";
import { knowing, type Original, originalsOf, type Past } from "./past";
import { dropping, droppingOf, quoteOf } from "./quote";
import { withoutFirstSeen } from "./visibility-cap";

export interface Amendment {
  command: CommandOf<"amend">;
  past: Past;
  /** For `takeBack`: the version of the line that its newest correction replaced. */
  replaced?: Moment;
  /** Wall-clock time, in milliseconds since 1970. */
  at: number;
}

const OUTSIDE_THE_GAME: string[] = [
  ...[...roomCommands, ...preparingCommands].map((schema) => schema.shape.type.value),
  ...(["add-spells", "remove-spells"] satisfies Command["type"][]),
];

function wayOf({ strike, reroll, rolls, command, takeBack }: CommandOf<"amend">): Correction | "take back" | Refused {
  const ways = [
    strike && "strike",
    reroll && "reroll",
    rolls && "rolls",
    command && "command",
    takeBack && "take back",
  ] as const;
  const [how, another] = ways.filter(Boolean);
  if (how && !another) return how;
  return refuse(
    "invalid",
    'Say how to correct the line with one of "strike", "reroll", "rolls", "command" and "takeBack".',
  );
}

/** `table` is as the correction's notice left it. */
function correct(
  table: Table,
  origin: Original,
  how: Correction,
  amend: CommandOf<"amend">,
  findFace: FindFace,
): DecidedCopy | Refused {
  const was = origin.entry;
  const firstFell = was.copy?.corrected?.was ?? [];
  const corrected = { how, was: [...firstFell, ...unmatched(was.rolls, firstFell)], notice: table.seq };
  if (how === "strike") {
    if (droppingOf(was)) return refuse("invalid", "That line is already struck.");
    return dropped(origin, dropping(origin, "The DM struck it."), corrected);
  }
  if (how === "reroll" && was.rolls.length === 0) return refuse("invalid", "No dice were rolled for that line.");
  const command = parse(commandSchema, amend.command ? { ...amend.command, id: amend.id } : was.command);
  if (isRefused(command)) return command;
  if (OUTSIDE_THE_GAME.includes(command.type)) {
    return refuse("invalid", `"${command.type}" is no move in the game, so it cannot take the place of one.`);
  }
  if (amend.force) command.force = true;
  // An amount that the DM sets no longer follows a roll.
  if (command.type === "apply" && command.amount !== was.command?.amount) command.from = undefined;
  const given = (amend.command ? command.rolls : amend.rolls) ?? {};
  const replaying = { command, was, given, recorded: how === "reroll" ? [] : diceOf(was) };
  const decision = decideAgain(amend.command ? table : knowing(table, origin.before.room.spells), replaying, findFace);
  return isRefused(decision) ? decision : { ...decision, command, corrected };
}

function notice(table: Table, { command, past, at }: Amendment, told: Partial<EventOf<"history.rewound">>): Moment {
  const { entry: line } = past.line;
  const origin = originOf(line);
  const seq = table.seq + 1;
  const settled = table.room.disputes.filter((dispute) => dispute.entry === origin);
  const events: Event[] = [
    { type: "history.rewound", to: line.seq - 1, how: "correction", ...told },
    { type: "history.amended", origin },
    ...settled.map((dispute): Event => ({ type: "dispute.settled", dispute: dispute.seq, upheld: false })),
  ];
  const batch = { first: seq, last: seq + 1 + past.later.length };
  const entry: Entry = { version: ENTRY_VERSION, seq, at, by: DM, command, rolls: [], events, batch };
  return applyEntry(table, entry, past.game);
}

/** Whether a correction changes no line and nothing in the view that the party sees. */
function isUnseen(table: Table, lines: (Moment | number)[], after: Table): boolean {
  if (lines.some((each) => typeof each !== "number" && lineOf(each, SPECTATOR).kind !== "secret")) return false;
  return diff(viewOf(table, "party"), { ...viewOf(after, "party"), seq: table.seq }) === undefined;
}

/** An amendment's entries: a notice that rewinds, the corrected line, and a copy of each later one. */
export function amend(table: Table, amendment: Amendment, findFace: FindFace): Moment[] | Refused {
  const { command, past, replaced } = amendment;
  const how = wayOf(command);
  if (isRefused(how)) return how;
  const [line, ...later] = originalsOf(table, past);
  const told = { about: quoteOf(replaced ?? line), deed: how === "strike" || how === "take back" ? how : undefined };
  const first = notice(table, amendment, told);

  let corrected: Moment;
  if (how === "take back") {
    if (!replaced) return refuse("invalid", "That line has no correction to take back.");
    corrected = copied(first, replaced, carry(first.after, replaced, findFace), { altered: true });
  } else {
    const outcome = correct(first.after, line, how, command, findFace);
    if (isRefused(outcome)) return outcome;
    corrected = copied(first, withoutFirstSeen(line), outcome, { altered: true, changedFrom: undefined });
  }
  const moments = withCopies([first, corrected], later, findFace);
  const copies = moments.slice(1);
  if (!isUnseen(table, [line, ...later, ...copies], (copies.at(-1) ?? first).after)) return moments;
  let last = notice(table, amendment, { ...told, secret: true });
  return [
    last,
    ...copies.map(({ entry }) => {
      last = applyEntry(last.after, entry);
      return last;
    }),
  ];
}
