import { readdirSync, statSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import Database from "libsql/promise";
import { StoreDamaged } from "../store";

const BACKUPS_KEPT = 7;
const BACKUP = /^dweomer-\d{4}-\d\d-\d\d\.db$/;

/** Their paths, newest first. */
export function backupsIn(folder: string): string[] {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).filter((name) => BACKUP.test(name))
    : [];
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

export function backupPath(folder: string, day: Date): string {
  return join(folder, `dweomer-${day.toISOString().slice(0, 10)}.db`);
}

/**
 * Copying notices only some damage, and the rest must not replace a good backup. The driver leaves the thread only for a
 * statement that gives no rows, so the verdict is put where anything but "ok" fails.
 */
const CHECK = `CREATE TEMP TABLE verdicts (verdict CHECK (verdict = 'ok'));
  INSERT INTO verdicts SELECT * FROM pragma_integrity_check(1)`;

const quoted = (path: string): string => `'${path.replaceAll("'", "''")}'`;

/** On a connection and a thread of its own, so that play goes on. */
async function copy(file: string, to: string): Promise<void> {
  // The driver's thread can keep a connection for a while after `close`. Only detaching lets go of the file at once.
  const source = new Database(":memory:", {});
  await source.exec(`ATTACH ${quoted(file)} AS data`);
  try {
    await source.exec(CHECK).catch((cause: NodeJS.ErrnoException) => {
      throw cause.code === "SQLITE_CONSTRAINT_CHECK" ? new StoreDamaged("The database is damaged.", { cause }) : cause;
    });
    await source.exec(`VACUUM data INTO ${quoted(to)}`);
  } finally {
    await source.exec("DETACH data");
    source.close();
  }
  const written = await open(to, "r+");
  await written.sync().finally(() => written.close());
}

/** Makes the day's backup and answers with its path. The one it replaces, and old ones, go only once it is whole. */
export async function backUp(file: string, folder: string, now: Date): Promise<string> {
  const backup = backupPath(folder, now);
  const partial = join(folder, "partial");
  const clear = (): Promise<void> => rm(partial, { recursive: true, force: true });
  await clear();
  await mkdir(partial, { recursive: true, mode: 0o700 });
  try {
    await copy(file, join(partial, "dweomer.db"));
    await rename(join(partial, "dweomer.db"), backup);
  } finally {
    await clear();
  }
  const others = backupsIn(folder).filter((path) => path !== backup);
  for (const old of others.slice(BACKUPS_KEPT - 1)) await rm(old);
  return backup;
}
