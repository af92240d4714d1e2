import { randomInt } from "node:crypto";
import {
  commandSchema,
  DM,
  type Draft,
  ENTRY_VERSION,
  type Entry,
  isRefused,
  type Refused,
  type Viewer,
} from "@dweomer/events";
import {
  applyEntry,
  type Decision,
  decide,
  EMPTY_TABLE,
  type Game,
  type Moment,
  openTable,
  type Table,
  takeSeat,
  viewOf,
} from "@dweomer/rules";
import { checkOf, FILE_FORMAT, FILE_VERSION } from "../../apps/server/src/table-file/format";
import { arrivalOf, MONSTER, PARTY } from "./party";
import { type Move, scriptOf } from "./script";

export interface Campaign {
  entries: Entry[];
  script: Move[];
  /** The entries after which the script can start from its first move. */
  rests: number[];
}

const NAME = "The Long Road";
const SCRIPTS_PER_REWIND = 5;
const MS_PER_ENTRY = 30_000;

export const seatOf = (player: number): string => `seat-${player}`;

/** Plays one move, as the DM unless a seat is given, and answers with the table after it. */
export type Play = (draft: Draft, seat?: string, restored?: Game) => Table;

/** A log of this length, played through the real rules with no server, and rewound now and then. `sequel` adds to it. */
export function playCampaign(length: number, sequel?: (play: Play) => void): Campaign {
  const entries: Entry[] = [];
  const beganAt = Date.now() - length * MS_PER_ENTRY;
  let table = EMPTY_TABLE;
  let end = length;

  const now = (): number => beganAt + (table.seq + 1) * MS_PER_ENTRY;

  function keep(moment: Moment | Refused): void {
    if (isRefused(moment)) throw new Error(`Entry ${table.seq + 1} was refused: ${moment.refusal.message}`);
    entries.push(moment.entry);
    table = moment.after;
  }

  function append(by: string, decision: Decision | Refused): void {
    const stamp = { version: ENTRY_VERSION, seq: table.seq + 1, at: now(), by } as const;
    keep(isRefused(decision) ? decision : applyEntry(table, { ...stamp, ...decision }));
  }

  function play(draft: Draft, seat?: string, restored?: Game): Table {
    if (table.seq >= end) return table;
    const command = commandSchema.parse({ id: `played-${table.seq}`, ...draft });
    const sender: Viewer = seat ? { role: "player", seat } : { role: "dm" };
    keep(decide(table, sender, command, { at: now(), findFace: ({ sides }) => randomInt(sides) + 1, restored }));
    return table;
  }

  append(DM, openTable(table, { name: NAME }));
  for (const [player, member] of PARTY.entries()) {
    append(seatOf(player), takeSeat(table, seatOf(player), `Player ${player + 1}`));
    play(arrivalOf(member, seatOf(player)));
  }
  play(MONSTER);

  const script = scriptOf(viewOf(table, "dm"));
  const rests: number[] = [];
  while (table.seq < length) {
    const { seq, game } = table;
    rests.push(seq);
    for (const { draft, player } of script) play(draft, player === undefined ? undefined : seatOf(player));
    if (rests.length % SCRIPTS_PER_REWIND === 0) play({ type: "rewind", to: seq }, undefined, game);
  }
  end = Infinity;
  sequel?.(play);
  return { entries, script, rests };
}

/** As the server would export it. */
export function fileOf({ entries }: Campaign): string {
  let check = "";
  const header = { format: FILE_FORMAT, version: FILE_VERSION, name: NAME, entries: entries.length };
  return [header, ...entries]
    .map((content) => {
      check = checkOf(check, content);
      return `${JSON.stringify({ ...content, check })}\n`;
    })
    .join("");
}
