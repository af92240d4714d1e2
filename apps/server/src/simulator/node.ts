import type { ServerMessages } from "@dweomer/events";
import { type Store, StoreAway } from "../stores/store";
import { createLiveTable, type LiveTable } from "../table/live-table";
import type { Weather } from "./weather";

export const TABLE = "simulated";

/** A client's end of a connection. Messages come as text, as they would over a wire. */
export interface Line {
  hear(name: keyof ServerMessages | "answer", text: string): void;
  broke(): void;
}

/** One server, which starts again with nothing in memory whenever it crashes. */
export interface SimulatedNode {
  table: LiveTable;
  lines: Map<string, Line>;
}

export interface Surroundings {
  weather: Weather;
  store: Store;
  /** Any fault that was not the weather's doing. */
  faults: unknown[];
  newId(): string;
  /** Word to the other nodes. */
  moved(): void;
}

export function startNode({ weather, store, faults, newId, moved }: Surroundings): SimulatedNode {
  const lines = new Map<string, Line>();
  const node = { lines, table: boot() };

  function boot(): LiveTable {
    let crashed = false;

    /** The store acts a little later, and its answer takes as long again. A node that has crashed never hears it. */
    function remotely<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
      return new Promise((resolve, reject) =>
        weather.after(weather.below(8), async () => {
          const answer = ask();
          await Promise.allSettled([answer]);
          weather.after(weather.below(8), () => crashed || answer.then(resolve, reject));
        }),
      );
    }

    function crash(): void {
      crashed = true;
      for (const line of lines.values()) line.broke();
      lines.clear();
      node.table = boot();
    }

    const append: Store["append"] = async (...batch) => {
      if (weather.strikes("append that failed", 4)) throw new StoreAway();
      if (!(await store.append(...batch))) {
        weather.note("lost race");
        return false;
      }
      if (weather.strikes("append that landed but failed", 6)) throw new StoreAway();
      if (weather.strikes("crash between append and broadcast", 6)) crash();
      else moved();
      return true;
    };

    async function receipt(...asked: Parameters<Store["receipt"]>): Promise<number | undefined> {
      const seq = await store.receipt(...asked);
      if (seq) weather.note("resent command that had landed");
      return seq;
    }

    return createLiveTable(
      {
        store: {
          ...store,
          append: (...batch) => remotely(() => append(...batch)),
          head: (table) => remotely(() => store.head(table)),
          receipt: (...asked) => remotely(() => receipt(...asked)),
          saveSnapshot: (...snapshot) => remotely(() => store.saveSnapshot(...snapshot)),
        },
        now: weather.now,
        rollDie: (sides) => weather.below(sides) + 1,
        newId,
        newKey: newId,
        send(connections, name, ...[message]) {
          const text = JSON.stringify(message);
          for (const connection of connections) weather.carry(() => lines.get(connection)?.hear(name, text));
        },
        dismiss: (_connections, why) => faults.push(why),
        inTime: (work) => work(),
        giveWay: () => remotely(async () => undefined),
        report: (error) => error instanceof StoreAway || faults.push(error),
      },
      TABLE,
    );
  }

  return node;
}
