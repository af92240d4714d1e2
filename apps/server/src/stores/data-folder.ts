import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import type { BaseLogger } from "pino";
import { backUp } from "./backups";
import { openSqliteStore } from "./sqlite";
import type { Store } from "./store";
import { hourly } from "./upkeep";

/** SQLite's own lock on a spare file. The system lets go of it however the process ends, so it is never stale. */
function lock(folder: string): Database.Database {
  const held = new Database(join(folder, "dweomer.lock"));
  held.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  return held;
}

function explain(folder: string, { code = "", message }: NodeJS.ErrnoException): string {
  if (code === "SQLITE_BUSY") return `Another Dweomer is already using ${folder}.`;
  if (/NOTADB|CORRUPT/.test(code)) return `The database in ${folder} is damaged, so restore one of its backups.`;
  return `The data folder ${folder} cannot be written (${code || message}), so choose another with --data.`;
}

/** The SQLite store as a server keeps it: for one process only, and backed up every day. */
export function openDataFolder(folder: string, logger: BaseLogger): Store {
  const file = join(folder, "dweomer.db");
  try {
    // The folder holds every key, so it is its owner's alone.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    const held = lock(folder);
    const store = openSqliteStore(file);
    hourly(logger, "Today's backup could not be made.", async () => {
      // An empty backup would be no use, and would stand in the way of the day's first real one.
      if (store.isEmpty()) return;
      const backup = await backUp(file, join(folder, "backups"), new Date());
      if (backup) logger.info({ backup }, "A backup was made.");
    });
    return { ...store, close: () => store.close().finally(() => held.close()) };
  } catch (error) {
    throw new Error(explain(folder, error as NodeJS.ErrnoException));
  }
}
