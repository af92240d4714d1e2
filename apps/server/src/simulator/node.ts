import type { ServerMessages } from "@dweomer/events";
import { type Store, StoreUnavailable } from "../stores/store";
import { createLiveTable, type LiveTable } from "../table/live-table";
import type { FaultInjector } from "./fault-injector";

export const TABLE = "simulated";

/** A client's end of a connection. Messages come as text, as they would over a wire. */
export interface ClientEnd {
  hear(name: keyof ServerMessages | "answer", text: string): void;
  broke(): void;
}

/** One server, which starts again with nothing in memory whenever it crashes. */
export interface SimulatedNode {
  table: LiveTable;
  connections: Map<string, ClientEnd>;
}

export interface Surroundings {
  injector: FaultInjector;
  store: Store;
  /** Any fault that was not injected. */
  faults: unknown[];
  newId(): string;
  /** Word to the other nodes. */
  moved(): void;
}

export function startNode({ injector, store, faults, newId, moved }: Surroundings): SimulatedNode {
  const connections = new Map<string, ClientEnd>();
  const node = { connections, table: boot() };

  function boot(): LiveTable {
    let crashed = false;

    /** The store acts a little later, and its answer takes as long again. A node that has crashed never hears it. */
    function remotely<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
      return new Promise((resolve, reject) =>
        injector.after(injector.below(8), async () => {
          const answer = ask();
          await Promise.allSettled([answer]);
          injector.after(injector.below(8), () => crashed || answer.then(resolve, reject));
        }),
      );
    }

    function crash(): void {
      crashed = true;
      for (const end of connections.values()) end.broke();
      connections.clear();
      node.table = boot();
    }

    const append: Store["append"] = async (...batch) => {
      if (injector.strikes("append that failed", 4)) throw new StoreUnavailable();
      if (!(await store.append(...batch))) {
        injector.note("lost race");
        return false;
      }
      if (injector.strikes("append that landed but failed", 6)) throw new StoreUnavailable();
      if (injector.strikes("crash between append and broadcast", 6)) crash();
      else moved();
      return true;
    };

    async function receipt(...asked: Parameters<Store["receipt"]>): Promise<number | undefined> {
      const seq = await store.receipt(...asked);
      if (seq) injector.note("resent command that had landed");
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
        now: injector.now,
        rollDie: (sides) => injector.below(sides) + 1,
        newId,
        newKey: newId,
        send(ids, name, ...[message]) {
          const text = JSON.stringify(message);
          for (const id of ids) injector.carry(() => connections.get(id)?.hear(name, text));
        },
        dismiss: (_connections, why) => faults.push(why),
        yieldThread: () => remotely(async () => undefined),
        report: (error) => error instanceof StoreUnavailable || faults.push(error),
      },
      TABLE,
    );
  }

  return node;
}
