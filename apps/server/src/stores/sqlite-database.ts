import Database from "libsql";
import { CannotSave, DISK_FULL, StoreDamaged } from "./store";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS data.entries (
    table_id TEXT, seq INTEGER, entry TEXT NOT NULL, PRIMARY KEY (table_id, seq)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS data.receipts (
    table_id TEXT, sender TEXT, id TEXT, seq INTEGER NOT NULL, PRIMARY KEY (table_id, sender, id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS data.rewinds (
    table_id TEXT, seq INTEGER, target INTEGER NOT NULL, PRIMARY KEY (table_id, seq)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS data.snapshots (
    table_id TEXT, seq INTEGER, version INTEGER NOT NULL, state TEXT NOT NULL, PRIMARY KEY (table_id, seq)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS data.search (
    table_id TEXT, name TEXT, text TEXT NOT NULL, PRIMARY KEY (table_id, name)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS data.grants (
    table_id TEXT, key TEXT, holder TEXT NOT NULL, PRIMARY KEY (table_id, key)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS data.revoked (
    table_id TEXT, key TEXT, holder TEXT NOT NULL, PRIMARY KEY (table_id, key)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS data.listings (
    table_id TEXT PRIMARY KEY, name TEXT NOT NULL, opened_at INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE IF NOT EXISTS data.unlisted (table_id TEXT PRIMARY KEY, begun_at INTEGER NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS data.settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`;

/** `fullfsync` is for macOS, where a plain sync leaves the write in the drive's cache. */
const SETTINGS = `
  PRAGMA data.auto_vacuum = INCREMENTAL;
  PRAGMA data.journal_mode = WAL;
  PRAGMA data.synchronous = FULL;
  PRAGMA fullfsync = ON;
`;

/** The driver aborts the whole process when it is handed anything else. */
type Bound = string | number;

/** The file's schema is called `data`, which only a pragma needs to say. */
export interface SqliteDatabase {
  rows<Row>(sql: string, ...values: Bound[]): Row[];
  /** The first column of the first row, if it is not null. The driver gives this several times as fast as `rows`. */
  value<Value>(sql: string, ...values: Bound[]): Value | undefined;
  /** Answers with how many rows it changed. Outside `commit`, it is a transaction of its own. */
  run(sql: string, ...values: Bound[]): number;
  /** Resolves once the write is on disk. Writes that arrive together share one transaction, and so one sync. */
  commit<Result>(write: () => Result): Promise<Result>;
  /** Moves the journal into the file and frees its space. It does not wait for a reader, but answers false. */
  checkpoint(): boolean;
  /** Opens the file again after `close`. */
  open(): void;
  /** Leaves everything in the one file, unless the disk has no room for that. */
  close(): void;
}

interface Waiting {
  /** Returns what to do once the transaction is committed. */
  write(): () => void;
  fail(error: unknown): void;
}

/** SQLITE_CONSTRAINT_DATATYPE, which the driver has no name for. Only a garbled row causes it. */
const WRONG_TYPE = 3_091;

/** The store's own error for a fault of the disk, and any other error as it is. */
export function faultOf(cause: unknown): unknown {
  const { code = "", rawCode } = cause as { code?: string; rawCode?: number };
  if (/CORRUPT|NOTADB/.test(code) || rawCode === WRONG_TYPE)
    return new StoreDamaged("The database is damaged.", { cause });
  if (/SQLITE_FULL|ENOSPC|EDQUOT/.test(code)) return new CannotSave(DISK_FULL, { cause });
  if (!/IOERR|READONLY/.test(code)) return cause;
  return new CannotSave("The host's disk is failing or full, so nothing can be saved.", { cause });
}

/** Stored text is read as this, because the driver aborts the whole process on a byte that is not UTF-8. */
export type Blob = ArrayBuffer | null;

export function textOf(blob: Blob): string {
  return blob ? Buffer.from(blob).toString() : "";
}

export function openDatabase(file: string): SqliteDatabase {
  // The driver cannot close a connection that has prepared statements, but it can detach a file from one.
  const database = new Database(":memory:");
  const statements = new Map<string, Database.Statement>();
  const waiting: Waiting[] = [];
  let isOpen = false;

  function execute<Result>(sql: string, step: (statement: Database.Statement) => Result): Result {
    try {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return step(statement);
    } catch (error) {
      // The driver does not reset a statement that has failed.
      statements.delete(sql);
      throw faultOf(error);
    }
  }

  const rows = <Row>(sql: string, ...values: Bound[]): Row[] => execute(sql, (each) => each.all(values) as Row[]);
  const run = (sql: string, ...values: Bound[]): number => execute(sql, (each) => each.run(values).changes);
  const value = <Value>(sql: string, ...values: Bound[]): Value | undefined =>
    execute(sql, (each) => (each.raw().get(values) as (Value | null)[] | undefined)?.[0] ?? undefined);

  function transact(group: Waiting[]): void {
    try {
      database.exec("BEGIN IMMEDIATE");
      const answers = group.map(({ write }) => write());
      database.exec("COMMIT");
      for (const answer of answers) answer();
    } catch (error) {
      if (database.inTransaction) database.exec("ROLLBACK");
      // Each is tried by itself, so that one table's fault does not fail the writes that came with it.
      if (group.length > 1) for (const each of group) transact([each]);
      else group[0]?.fail(faultOf(error));
    }
  }

  function flush(): void {
    if (waiting.length > 0) transact(waiting.splice(0));
  }

  function open(): void {
    database.exec("PRAGMA busy_timeout = 5000");
    run("ATTACH ? AS data", file);
    database.exec(SETTINGS + SCHEMA);
    isOpen = true;
  }

  open();
  return {
    rows,
    value,
    run,
    commit: (write) =>
      new Promise((resolve, fail) => {
        if (waiting.length === 0) setImmediate(flush);
        waiting.push({ write: () => resolve.bind(undefined, write()), fail });
      }),
    checkpoint() {
      database.exec("PRAGMA busy_timeout = 0");
      try {
        return value("PRAGMA data.wal_checkpoint(TRUNCATE)") === 0;
      } finally {
        database.exec("PRAGMA busy_timeout = 5000");
      }
    },
    open,
    close(): void {
      flush();
      if (isOpen) run("DETACH data");
      isOpen = false;
    },
  };
}
