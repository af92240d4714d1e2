import { statSync } from "node:fs";
import { join } from "node:path";
import type { BaseLogger } from "pino";
import { faultOf, type SqliteDatabase } from "../sqlite-database";
import { CannotSave, DISK_FULL, type Disk, StoreDamaged } from "../store";
import { hourly } from "../upkeep";
import { backUp, backupPath, backupsIn } from "./backups";
import { rebuild, refillEntries } from "./mend";
import { freeBytesIn, holdReserve, releaseReserve } from "./space";

const QUIET_MS = 60_000;

/** A rebuild holds up every table, so one that failed is not tried again at once. */
const REBUILD_PAUSE_MS = 60_000;

/** Looks after the database's file: backs it up, and mends it. */
export interface Keeper extends Disk {
  /** To be called after each write that a backup should hold. */
  noteChange(): void;
  noteRemoval(table: string): void;
  /** Does the work, and if it meets damage, mends the file and does it again. */
  mending<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Makes the last backup. */
  close(): Promise<void>;
}

function explain(error: unknown): string {
  if (error instanceof CannotSave) return "The disk has no room for a backup.";
  if (error instanceof StoreDamaged) return "The database is damaged, and could not be mended.";
  return `The backups folder cannot be written (${(error as NodeJS.ErrnoException).code ?? error}).`;
}

export function createKeeper(database: SqliteDatabase, folder: string, file: string, logger: BaseLogger): Keeper {
  const backups = join(folder, "backups");
  // The last run may have ended in a crash, so one change is owed a backup from the start.
  let changes = 1;
  let changesBackedUp = 0;
  let rebuilds = 0;
  let rebuildFailedAt = -Infinity;
  let damaged: string[] = [];
  let mendedAt: number | undefined;
  let backupFault: string | undefined;
  let quiet: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** A rebuild swaps the file, so it must not overlap a backup. */
  function inTurn<Result>(chore: () => Promise<Result>): Promise<Result> {
    const done = queue.then(chore);
    queue = done.catch(() => undefined);
    return done;
  }

  /** A copy that filled the disk would stop play until it was cleared away. */
  function checkRoomForCopy(): void {
    if (freeBytesIn(folder) < statSync(file).size) throw new CannotSave(DISK_FULL);
  }

  async function inspect(): Promise<void> {
    const found = await refillEntries(database, backupsIn(backups));
    if (found.refilled > 0) {
      mendedAt = Date.now();
      logger.warn({ entries: found.refilled }, "Damaged entries were taken from a backup.");
    }
    for (const table of found.damaged.filter((each) => !damaged.includes(each))) {
      logger.error({ table }, "A table has lost an entry that no backup holds.");
    }
    damaged = found.damaged;
  }

  async function mend(damage: StoreDamaged): Promise<void> {
    if (Date.now() - rebuildFailedAt < REBUILD_PAUSE_MS) throw damage;
    releaseReserve(folder);
    try {
      checkRoomForCopy();
      rebuild(database, file, backupsIn(backups)[0]);
    } catch (error) {
      rebuildFailedAt = Date.now();
      logger.error({ err: error }, "The database is damaged, and could not be mended.");
      throw damage;
    } finally {
      holdReserve(folder);
    }
    rebuilds += 1;
    mendedAt = Date.now();
    logger.warn({ err: damage }, "The database was damaged, and has been rebuilt from what could be read.");
    await inspect();
  }

  async function makeBackup(): Promise<void> {
    await inspect();
    const changesHeld = changes;
    // An empty backup would be no use, and in time would push out those that are.
    if (database.value("SELECT 1 FROM listings LIMIT 1")) {
      database.checkpoint();
      checkRoomForCopy();
      const backup = await backUp(file, backups, new Date()).catch((error) => Promise.reject(faultOf(error)));
      logger.info({ backup }, "A backup was made.");
    }
    changesBackedUp = changesHeld;
  }

  async function backUpIfDue(): Promise<void> {
    if (changes === changesBackedUp && backupsIn(backups).includes(backupPath(backups, new Date()))) return;
    try {
      await makeBackup().catch((error) =>
        error instanceof StoreDamaged ? mend(error).then(makeBackup) : Promise.reject(error),
      );
      backupFault = undefined;
    } catch (error) {
      backupFault = explain(error);
      logger.error({ err: error }, "A backup could not be made.");
    }
  }

  const backUpInTurn = (): Promise<void> => inTurn(backUpIfDue);
  const everyHour = hourly(logger, "A backup could not be made.", backUpInTurn);

  function noteChange(): void {
    changes += 1;
    quiet = quiet?.refresh() ?? setTimeout(backUpInTurn, QUIET_MS).unref();
  }

  return {
    noteChange,
    noteRemoval(table) {
      damaged = damaged.filter((each) => each !== table);
      noteChange();
    },
    async mending(work) {
      const rebuildsBefore = rebuilds;
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof StoreDamaged)) throw error;
        await inTurn(async () => rebuilds === rebuildsBefore && mend(error));
        return work();
      }
    },
    freeBytes: () => freeBytesIn(folder),
    async status() {
      await queue;
      const [newest] = backupsIn(backups).map((path) => statSync(path));
      const current = changes === changesBackedUp;
      const backup = newest && { at: Math.round(newest.mtimeMs), bytes: newest.size, current };
      return { folder, freeBytes: freeBytesIn(folder), backup, backupFault, mendedAt };
    },
    damagedTables: () => queue.then(() => damaged),
    backUp: () => backUpInTurn().then(() => backupsIn(backups)[0]),
    close() {
      clearInterval(everyHour);
      clearTimeout(quiet);
      return backUpInTurn();
    },
  };
}
