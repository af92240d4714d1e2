import { type Blob, openDatabase, type SqliteDatabase, textOf } from "../sqlite-database";
import { StoreDamaged } from "../store";

const TABLES = "SELECT DISTINCT table_id FROM data.entries";
const LISTED = `${TABLES} WHERE table_id NOT IN (SELECT table_id FROM data.unlisted)`;
const FIRST_EVENT =
  "SELECT table_id, seq, entry, entry -> '$.events[0]' AS event FROM data.entries WHERE json_valid(entry)";

/** The parts that belong to a table, each with how its lost rows can be made again when no backup has them. */
const PARTS: Record<string, string | undefined> = {
  unlisted: undefined,
  receipts: undefined,
  revoked: undefined,
  snapshots: undefined,
  rewinds: `SELECT table_id, seq, event ->> 'to' FROM (${FIRST_EVENT}) WHERE event ->> 'type' = 'history.rewound'`,
  listings: `SELECT table_id, coalesce(event -> 'name', '"A damaged table"'), coalesce(entry ->> 'at', 0)
    FROM (${LISTED}) LEFT JOIN (${FIRST_EVENT} AND seq = 1) USING (table_id)`,
  // The host's page gives the DM this new link, and the DM can renew the others.
  grants: `SELECT table_id, hex(randomblob(16)), '{"role":"dm"}' FROM (${LISTED})
    WHERE table_id NOT IN (SELECT table_id FROM data.grants)`,
};

/** Answers false if the work met damage, and so did nothing. */
export function unlessDamaged(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof StoreDamaged) return false;
    throw error;
  }
}

function copyRows({ run, value, rows }: SqliteDatabase, backup: string | undefined): void {
  const hasBackup = backup !== undefined && unlessDamaged(() => run("ATTACH ? AS backup", backup));
  const insert = (part: string, select: string, ...values: (string | number)[]): boolean =>
    unlessDamaged(() => run(`INSERT OR IGNORE INTO data.${part} ${select}`, ...values));

  /** Halves the range until only the rows that cannot be read are left out. */
  function copyEntries(first: number, last: number): void {
    if (insert("entries", "SELECT * FROM damaged.entries WHERE rowid BETWEEN ? AND ?", first, last)) return;
    if (first === last) return;
    const middle = Math.floor((first + last) / 2);
    copyEntries(first, middle);
    copyEntries(middle + 1, last);
  }

  let lastRow = 0;
  const findLastRow = (column: string): void => {
    lastRow = value(`SELECT max(${column}) FROM damaged.entries`) ?? 0;
  };
  // With a plus, SQLite reads the index instead of the rows.
  if (!unlessDamaged(() => findLastRow("rowid"))) findLastRow("+rowid");
  copyEntries(0, lastRow);

  // An entry that is known to have existed is left blank. Without it, a log could end early and nobody would know.
  for (const witness of ["entries", "receipts"]) insert("entries", `SELECT table_id, seq, '' FROM damaged.${witness}`);
  const stillListed = "table_id IN (SELECT table_id FROM damaged.listings)";
  if (hasBackup) insert("entries", `SELECT table_id, seq, '' FROM backup.entries WHERE ${stillListed}`);

  const tables = rows<{ id: Blob }>(`SELECT CAST(table_id AS BLOB) AS id FROM (${TABLES})`).map(({ id }) => textOf(id));
  for (const [part, remade] of Object.entries(PARTS)) {
    // A condition keeps SQLite from copying the part's index as well, which may be what is damaged.
    if (insert(part, `SELECT * FROM damaged.${part} NOT INDEXED WHERE true`)) continue;
    for (const table of tables) {
      const from = (source: string): boolean =>
        insert(part, `SELECT * FROM ${source}.${part} WHERE table_id = ?`, table);
      // A table that was being imported at the backup may be whole by now, and must not be swept away.
      if (!from("damaged") && hasBackup && part !== "unlisted") from("backup");
    }
    if (remade) insert(part, remade);
  }
  const settingsOf = (source: string): boolean =>
    insert("settings", `SELECT * FROM ${source}.settings NOT INDEXED WHERE true`);
  if (!settingsOf("damaged") && hasBackup) settingsOf("backup");
  if (hasBackup) run("DETACH backup");
}

/** Writes a sound database to `target` from all that can be read of a damaged one. Entries that cannot be are blank. */
export function salvage(damaged: string, backup: string | undefined, target: string): void {
  const database = openDatabase(target);
  try {
    database.run("ATTACH ? AS damaged", damaged);
    try {
      copyRows(database, backup);
    } finally {
      database.run("DETACH damaged");
    }
    database.checkpoint();
  } finally {
    database.close();
  }
}
