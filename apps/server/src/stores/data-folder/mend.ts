import { existsSync, renameSync, rmSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Blob, type SqliteDatabase, textOf } from "../sqlite-database";
import { salvageInto, unlessDamaged } from "./salvage";

const ROWS_PER_TURN = 1_000;

const UNREADABLE = "SELECT DISTINCT CAST(table_id AS BLOB) AS id FROM data.entries WHERE json_valid(entry) IS NOT 1";
const REFILL = `UPDATE data.entries AS lost SET entry = good.entry FROM backup.entries AS good
  WHERE lost.table_id = ?1 AND good.table_id = ?1 AND good.seq = lost.seq
  AND json_valid(lost.entry) IS NOT 1 AND json_valid(good.entry)`;

const mendedPath = (file: string): string => `${file}.mended`;

/** Ends a `rebuild` that a crash cut short between its two renames. */
export function finishRebuild(file: string): void {
  if (!existsSync(file) && existsSync(mendedPath(file))) renameSync(mendedPath(file), file);
}

/**
 * Puts a sound file in the place of a damaged one, which is kept beside it. SQLite can neither delete a damaged row nor
 * write next to one, so until then one table's damage can stop any other. Nothing else may have the file open.
 */
export function rebuild(database: SqliteDatabase, file: string, backup: string | undefined): void {
  const mended = mendedPath(file);
  const clear = (): void => {
    for (const ending of ["", "-wal", "-shm"]) rmSync(mended + ending, { force: true });
  };
  database.close();
  try {
    clear();
    salvageInto(mended, file, backup);
    if (existsSync(`${file}-wal`)) throw new Error("The damaged file's journal could not be emptied.");
    renameSync(file, `${file}.damaged`);
  } finally {
    finishRebuild(file);
    clear();
    database.open();
  }
}

/**
 * Reads every entry, and takes any that is blank or garbled from a backup: an entry never changes, so an old copy is as
 * good as a new one. Answers with how many came back, and with the tables that still lack one.
 */
export async function refillEntries(
  { rows, value, run }: SqliteDatabase,
  backups: string[],
): Promise<{ refilled: number; damaged: string[] }> {
  const found = new Set<string>();
  const lastRow = value<number>("SELECT max(rowid) FROM entries") ?? 0;
  for (let after = 0; after < lastRow; after += ROWS_PER_TURN) {
    const sql = `${UNREADABLE} AND rowid > ? AND rowid <= ?`;
    for (const { id } of rows<{ id: Blob }>(sql, after, after + ROWS_PER_TURN)) found.add(textOf(id));
    await nextTurn();
  }

  let refilled = 0;
  for (const backup of backups) {
    if (found.size === 0 || unlessDamaged(() => run("ATTACH ? AS backup", backup)) === undefined) continue;
    try {
      for (const table of found) {
        refilled += unlessDamaged(() => run(REFILL, table)) ?? 0;
        if (!value(`${UNREADABLE} AND table_id = ?`, table)) found.delete(table);
      }
    } finally {
      run("DETACH backup");
    }
  }
  return { refilled, damaged: [...found] };
}
