import type { HostStatus, Trouble } from "@dweomer/events";
import { explainFault } from "../log/faults";
import { entryAt, loadHead, logOf, momentAt } from "../log/log";
import type { Ports } from "../log/ports";
import { UnreadableEntry } from "../log/stored-entry";

const DAMAGED: Trouble = {
  kind: "damaged",
  message: "Part of this table's log is damaged. Play can go on, but it cannot be exported or replayed in full.",
};

/** Finds what is wrong with how tables are kept. It asks the store each time, so a trouble ends when its cause does. */
export interface Troubles {
  /** To be called with every fault, so that the table is looked at again. */
  note(error: unknown, table: string): void;
  of(table: string): Promise<Trouble | undefined>;
  all(): Promise<HostStatus["troubles"]>;
}

function troubleOf(error: unknown): Trouble {
  const { message, stopped } = explainFault(error).refusal;
  return { kind: stopped ? "stopped" : "unsaved", message };
}

export function createTroubles(ports: Ports): Troubles {
  const { store } = ports;
  /** Those that have loaded, and met no fault since. Loading every table at every look would be slow. */
  const sound = new Set<string>();
  const unreadableAt = new Map<string, number>();

  async function inLog(table: string): Promise<Trouble | undefined> {
    if (sound.has(table)) {
      // Another node may have written something that this one cannot read.
      await entryAt(logOf(ports, table, []), await store.head(table));
      return undefined;
    }
    const head = await loadHead(ports, table);
    const suspect = unreadableAt.get(table);
    try {
      if (suspect) await momentAt(head.log, suspect);
    } catch (error) {
      if (error instanceof UnreadableEntry) return DAMAGED;
      throw error;
    }
    sound.add(table);
    return undefined;
  }

  /** Asks once about the whole store, and answers with how to ask about each table. */
  async function examine(): Promise<Troubles["of"]> {
    const damaged = (await store.disk?.damagedTables()) ?? [];
    const unsaved = await store.checkHealth().then(() => undefined, troubleOf);
    return async (table) => {
      const found = (await inLog(table).catch(troubleOf)) ?? (damaged.includes(table) ? DAMAGED : undefined);
      return found?.kind === "stopped" ? found : (unsaved ?? found);
    };
  }

  return {
    note(error, table) {
      sound.delete(table);
      if (error instanceof UnreadableEntry) unreadableAt.set(table, error.seq);
    },
    of: async (table) => (await examine())(table),
    async all() {
      const troubleAt = await examine();
      const troubles: HostStatus["troubles"] = [];
      for (const { table, name } of await store.listings()) {
        const trouble = await troubleAt(table);
        if (trouble) troubles.push({ table, name, ...trouble });
        await ports.yieldThread();
      }
      return troubles;
    },
  };
}
