import { Readable } from "node:stream";
import { endsBatch, type OpenedTable, type Refused, refuse } from "@dweomer/events";
import { EMPTY_TABLE } from "@dweomer/rules";
import { fold, logOf } from "../log/log";
import type { Ports } from "../log/ports";
import { UnreadableEntry } from "../log/stored-entry";
import { exportTable } from "./export";
import { importTable } from "./import";

/** Makes a new table from a stopped one's log, as far as that can be read. The stopped one is left as it is. */
export async function rescueTable(ports: Ports, id: string): Promise<OpenedTable | Refused> {
  const log = logOf(ports, id, await ports.store.rewinds(id));
  let table = EMPTY_TABLE;
  try {
    for await (const { entry, after } of fold(log, table, await ports.store.head(id))) {
      if (endsBatch(entry)) table = after;
    }
  } catch (error) {
    if (!(error instanceof UnreadableEntry)) throw error;
  }
  if (table.seq === 0) return refuse("not-found", "Not even the start of this table's log can be read.");
  return importTable(ports, Readable.from(exportTable({ log, table }), { objectMode: false }));
}
