import Database from "libsql";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS entries (
    table_id TEXT, seq INTEGER, entry TEXT NOT NULL, PRIMARY KEY (table_id, seq)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS receipts (
    table_id TEXT, sender TEXT, id TEXT, seq INTEGER NOT NULL, PRIMARY KEY (table_id, sender, id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS rewinds (
    table_id TEXT, seq INTEGER, target INTEGER NOT NULL, PRIMARY KEY (table_id, seq)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS snapshots (
    table_id TEXT, seq INTEGER, version INTEGER NOT NULL, state TEXT NOT NULL, PRIMARY KEY (table_id, seq)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS grants (
    table_id TEXT, key TEXT, holder TEXT NOT NULL, PRIMARY KEY (table_id, key)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS revoked (
    table_id TEXT, key TEXT, holder TEXT NOT NULL, PRIMARY KEY (table_id, key)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS listings (
    table_id TEXT PRIMARY KEY, name TEXT NOT NULL, opened_at INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE IF NOT EXISTS unlisted (table_id TEXT PRIMARY KEY, begun_at INTEGER NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`;

/** The driver aborts the whole process when it is handed anything else. */
type Bound = string | number;

export interface SqliteDatabase {
  rows<Row>(sql: string, ...values: Bound[]): Row[];
  /** The first column of the first row, if it is not null. The driver gives this several times as fast as `rows`. */
  value<Value>(sql: string, ...values: Bound[]): Value | undefined;
  /** Only inside `commit`. */
  run(sql: string, ...values: Bound[]): void;
  /** Resolves once the write is on disk. Writes that arrive together share one transaction, and so one sync. */
  commit<Result>(write: () => Result): Promise<Result>;
  close(): void;
}

interface Waiting {
  /** Returns what to do once the transaction is committed. */
  write(): () => void;
  fail(error: unknown): void;
}

export function openDatabase(file: string): SqliteDatabase {
  const database = new Database(file);
  database.exec("PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");
  database.exec(SCHEMA);
  const statements = new Map<string, Database.Statement>();
  const waiting: Waiting[] = [];

  function prepared(sql: string): Database.Statement {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  function flush(): void {
    const group = waiting.splice(0);
    if (group.length === 0) return;
    try {
      database.exec("BEGIN IMMEDIATE");
      const answers = group.map(({ write }) => write());
      database.exec("COMMIT");
      for (const answer of answers) answer();
    } catch (error) {
      for (const { fail } of group) fail(error);
      if (database.open && database.inTransaction) database.exec("ROLLBACK");
    }
  }

  return {
    rows: <Row>(sql: string, ...values: Bound[]) => prepared(sql).all(values) as Row[],
    value: <Value>(sql: string, ...values: Bound[]) =>
      (prepared(sql).raw().get(values) as (Value | null)[] | undefined)?.[0] ?? undefined,
    run: (sql, ...values) => void prepared(sql).run(values),
    commit: (write) =>
      new Promise((resolve, fail) => {
        if (waiting.length === 0) setImmediate(flush);
        waiting.push({ write: () => resolve.bind(undefined, write()), fail });
      }),
    close(): void {
      flush();
      database.close();
    },
  };
}
