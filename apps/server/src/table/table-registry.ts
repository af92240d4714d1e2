import type { Ports } from "../log/ports";
import { createLiveTable, type LiveTable } from "./live-table";

/** The tables that this server holds in memory. */
export interface TableRegistry {
  /** Loads it if need be. Ask each time: a table that falls idle is let go. */
  table(id: string): LiveTable;
  /** To be called once for every heartbeat. */
  beat(): Promise<unknown>;
}

export function createTableRegistry(ports: Ports): TableRegistry {
  const tables = new Map<string, LiveTable>();
  return {
    table(id) {
      const table = tables.get(id) ?? createLiveTable(ports, id);
      tables.set(id, table);
      return table;
    },
    beat() {
      for (const [id, table] of tables) if (table.isIdle()) tables.delete(id);
      return Promise.all([...tables.values()].map((table) => table.beat()));
    },
  };
}
