import { type Blob, openDatabase, type SqliteDatabase, textOf } from "../sqlite-database";
import { StoreDamaged } from "../store";

// The file that is being written is `data`. It reads from `damaged`, and from `backup` if there is one.

const TABLES = "SELECT table_id FROM data.entries WHERE seq = 1";
const LISTED = `${TABLES} AND table_id NOT IN (SELECT table_id FROM data.unlisted)`;
const FIRST_EVENTS =
  "SELECT table_id, seq, entry, entry -> '$.events[0]' AS event FROM data.entries WHERE json_valid(entry)";

/** The parts that belong to a table, each with how its lost rows can be made again when no backup has them. */
const PARTS: Record<string, string | undefined> = {
  unlisted: undefined,
  receipts: undefined,
  revoked: undefined,
  snapshots: undefined,
  rewinds: `SELECT table_id, seq, event ->> 'to' FROM (${FIRST_EVENTS}) WHERE event ->> 'type' = 'history.rewound'`,
  listings: `SELECT table_id, coalesce(event -> 'name', '"A damaged table"'), coalesce(entry ->> 'at', 0)
    FROM (${LISTED}) LEFT JOIN (${FIRST_EVENTS} AND seq = 1) USING (table_id)`,
  // The host's page gives the DM this new link, and the DM can renew the others.
  grants: `SELECT table_id, hex(randomblob(16)), '{"role":"dm"}' FROM (${LISTED})
    WHERE table_id NOT IN (SELECT table_id FROM data.grants WHERE holder = '{"role":"dm"}')`,
};

interface Salvage {
  database: SqliteDatabase;
  hasBackup: boolean;
  /** Adds the rows that it does not have yet. Answers false, and adds none, if it meets damage. */
  insert(part: string, select: string, ...values: (string | number)[]): boolean;
  /** Whether a part of the damaged file is unharmed. That it can be read does not show this. */
  isSound(part: string): boolean;
}

/** Answers with nothing if the work meets damage. */
export function unlessDamaged<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof StoreDamaged) return undefined;
    throw error;
  }
}

function tablesIn({ rows }: SqliteDatabase): string[] {
  return rows<{ id: Blob }>(`SELECT CAST(table_id AS BLOB) AS id FROM (${TABLES})`).map(({ id }) => textOf(id));
}

/** Halves the range of rows until only those that cannot be read are left out. */
function copyRange(salvage: Salvage, first: number, last: number): void {
  const select = "SELECT * FROM damaged.entries WHERE rowid BETWEEN ? AND ?";
  if (salvage.insert("entries", select, first, last) || first >= last) return;
  const middle = Math.floor((first + last) / 2);
  copyRange(salvage, first, middle);
  copyRange(salvage, middle + 1, last);
}

/** An entry that is known to have existed is left blank. Without it, a log could end early and nobody would know. */
function copyEntries(salvage: Salvage): void {
  const { database, hasBackup, insert, isSound } = salvage;
  const blanks = (from: string): boolean => insert("entries", `SELECT table_id, seq, '' FROM ${from}`);
  const highest = (column: string): number | undefined =>
    unlessDamaged(() => database.value<number>(`SELECT max(${column}) FROM damaged.entries`));

  // A condition keeps SQLite from copying the index as well, which may be what is damaged.
  const copiedWhole = insert("entries", "SELECT * FROM damaged.entries NOT INDEXED WHERE true");
  // With a plus, SQLite reads the index instead of the rows.
  if (!copiedWhole) copyRange(salvage, 0, highest("+rowid") ?? highest("rowid") ?? 0);
  const indexIsWhole = blanks("damaged.entries");
  if (isSound("receipts")) blanks("damaged.receipts");
  const notDeleted = isSound("listings") ? "WHERE table_id IN (SELECT table_id FROM damaged.listings)" : "";
  if (hasBackup) blanks(`backup.entries ${notDeleted}`);
  if (copiedWhole || indexIsWhole) return;

  // Where nothing says how long a log was, one more blank stops its table.
  for (const table of tablesIn(database)) {
    const ended = insert("entries", "SELECT ?1, max(seq), '' FROM damaged.entries WHERE table_id = ?1", table);
    if (!ended) insert("entries", "SELECT ?1, max(seq) + 1, '' FROM data.entries WHERE table_id = ?1", table);
  }
}

function copyParts({ database, hasBackup, insert, isSound }: Salvage): void {
  const tables = tablesIn(database);
  for (const [part, remade] of Object.entries(PARTS)) {
    if (isSound(part) && insert(part, `SELECT * FROM damaged.${part}`)) continue;
    // A table that was being imported at the backup may be whole by now, and must not be swept away.
    for (const source of hasBackup && part !== "unlisted" ? ["damaged", "backup"] : ["damaged"]) {
      if (insert(part, `SELECT * FROM ${source}.${part} NOT INDEXED WHERE +table_id IN (${TABLES})`)) continue;
      for (const table of tables) insert(part, `SELECT * FROM ${source}.${part} WHERE table_id = ?`, table);
    }
    if (remade) insert(part, remade);
  }
  database.run("DELETE FROM data.grants WHERE (table_id, key) IN (SELECT table_id, key FROM data.revoked)");
  const settings = hasBackup && !isSound("settings") ? "backup" : "damaged";
  insert("settings", `SELECT * FROM ${settings}.settings NOT INDEXED WHERE true`);
}

/** Writes a sound database to `target` from all that can be read of a damaged one. Entries that cannot be are blank. */
export function salvageInto(target: string, damaged: string, backup: string | undefined): void {
  const database = openDatabase(target);
  const { run, value } = database;
  const attached: string[] = [];
  const attach = (file: string, name: string): void => {
    run(`ATTACH ? AS ${name}`, file);
    attached.push(name);
  };
  try {
    attach(damaged, "damaged");
    if (backup) unlessDamaged(() => attach(backup, "backup"));
    const salvage: Salvage = {
      database,
      hasBackup: attached.includes("backup"),
      insert: (part, select, ...values) =>
        unlessDamaged(() => run(`INSERT OR IGNORE INTO data.${part} ${select}`, ...values)) !== undefined,
      isSound: (part) => unlessDamaged(() => value(`PRAGMA damaged.integrity_check(${part})`)) === "ok",
    };
    copyEntries(salvage);
    copyParts(salvage);
    database.checkpoint();
  } finally {
    for (const name of attached) run(`DETACH ${name}`);
    database.close();
  }
}
