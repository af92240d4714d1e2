import { commandSchema, type Draft, isRefused, type OpenedTable, type Refused, type Viewer } from "@dweomer/events";
import type { Ports } from "../log/ports";
import { createLiveTable } from "../table/live-table";

const MS_PER_MOVE = 90_000;

/** A new table on which a written game is played through the real rules. Any refusal is a bug in the script, and throws. */
export interface ScriptedTable {
  opened: OpenedTable;
  /** Returns the seat's id. */
  seat(name: string): Promise<string>;
  /** `faces` are what the table's dice will show, in order. After them, dice land near their middle. Returns the seq. */
  play(draft: Draft, cue?: { seat?: string; faces?: number[] }): Promise<number>;
}

export interface Setting {
  id: string;
  name: string;
  clock: number;
  /** Wall-clock time of the first entry. */
  beganAt: number;
}

function accepted<Answer>(answer: Answer | Refused, what: string): Answer {
  if (isRefused(answer)) throw new Error(`The script's ${what} was refused: ${answer.refusal.message}`);
  return answer;
}

export async function openScriptedTable(ports: Ports, { id, name, clock, beganAt }: Setting): Promise<ScriptedTable> {
  let moves = 0;
  let rolled = 0;
  let loaded: number[] = [];
  const table = createLiveTable(
    {
      ...ports,
      now: () => beganAt + moves * MS_PER_MOVE,
      rollDie: (sides) => Math.min(sides, loaded.shift() ?? Math.ceil(sides / 2) + (rolled++ % 2)),
    },
    id,
  );
  return {
    opened: accepted(await table.open({ name, clock }), "opening"),
    seat: async (player) => accepted(await table.takeSeat(player), "seat").seat,
    async play(draft, { seat, faces = [] } = {}) {
      moves += 1;
      loaded = [...faces];
      const sender: Viewer = seat ? { role: "player", seat } : { role: "dm" };
      const command = commandSchema.parse({ id: `script-${moves}`, ...draft });
      return accepted(await table.command(sender, command), JSON.stringify(draft)).seq;
    },
  };
}
