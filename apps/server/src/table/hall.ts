import { createLiveTable, type LiveTable } from "./live-table";
import type { World } from "./world";

/** The tables that this server holds in memory. */
export interface Hall {
  /** Loads it if need be. Ask each time: a table that falls idle is let go. */
  table(id: string): LiveTable;
  /** To be called once for every heartbeat. */
  beat(): Promise<unknown>;
}

export function createHall(world: World): Hall {
  const tables = new Map<string, LiveTable>();
  return {
    table(id) {
      const table = tables.get(id) ?? createLiveTable(world, id);
      tables.set(id, table);
      return table;
    },
    beat() {
      for (const [id, table] of tables) if (table.isIdle()) tables.delete(id);
      return Promise.all([...tables.values()].map((table) => table.beat()));
    },
  };
}
