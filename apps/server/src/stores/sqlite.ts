import type { Rewind } from "@dweomer/events";
import { noPeers } from "./peers";
import { openDatabase } from "./sqlite-database";
import { type Batch, type Holder, holderText, type Listing, type Receipt, type Snapshot, type Store } from "./store";

const PARTS = ["entries", "receipts", "rewinds", "snapshots", "grants", "listings", "unlisted"];

export function openSqliteStore(file: string): Store {
  const { rows, run, commit, close } = openDatabase(file);

  function head(table: string): number {
    return rows<{ seq: number | null }>("SELECT max(seq) AS seq FROM entries WHERE table_id = ?", table)[0]?.seq ?? 0;
  }

  function receiptSeq(table: string, { sender, id }: Receipt): number | undefined {
    const sql = "SELECT seq FROM receipts WHERE table_id = ? AND sender = ? AND id = ?";
    return rows<{ seq: number }>(sql, table, sender, JSON.stringify(id))[0]?.seq;
  }

  function append(table: string, expectedSeq: number, batch: Batch): boolean {
    const { entries, receipt, rewinds = [], revoked = [], grants = [], listing } = batch;
    if (head(table) !== expectedSeq || (receipt && receiptSeq(table, receipt))) return false;
    let seq = expectedSeq;
    for (const entry of entries) run("INSERT INTO entries VALUES (?, ?, ?)", table, ++seq, entry);
    // Users' text is bound as JSON, which the driver keeps whole even if it holds a NUL or half of a surrogate pair.
    if (receipt)
      run("INSERT INTO receipts VALUES (?, ?, ?, ?)", table, receipt.sender, JSON.stringify(receipt.id), seq);
    if (listing) run("INSERT INTO listings VALUES (?, ?, ?)", table, JSON.stringify(listing.name), listing.openedAt);
    if (expectedSeq === 0) run("INSERT OR IGNORE INTO unlisted VALUES (?, ?)", table, Date.now());
    if (listing) run("DELETE FROM unlisted WHERE table_id = ?", table);
    for (const holder of revoked)
      run("DELETE FROM grants WHERE table_id = ? AND holder = ?", table, holderText(holder));
    for (const rewind of rewinds) run("INSERT INTO rewinds VALUES (?, ?, ?)", table, rewind.seq, rewind.to);
    for (const { key, holder } of grants) run("INSERT INTO grants VALUES (?, ?, ?)", table, key, holderText(holder));
    return true;
  }

  function remove(table: string): void {
    for (const part of PARTS) run(`DELETE FROM ${part} WHERE table_id = ?`, table);
  }

  return {
    peers: noPeers(),
    append: (table, expectedSeq, batch) => commit(() => append(table, expectedSeq, batch)),
    head: async (table) => head(table),
    receipt: async (table, receipt) => receiptSeq(table, receipt),
    async entries(table, after, limit) {
      const sql = "SELECT entry FROM entries WHERE table_id = ? AND seq > ? ORDER BY seq LIMIT ?";
      return rows<{ entry: string }>(sql, table, after, limit).map(({ entry }) => entry);
    },
    async rewinds(table) {
      return rows<Rewind>('SELECT seq, target AS "to" FROM rewinds WHERE table_id = ? ORDER BY seq', table);
    },
    async snapshot(table, seq, version) {
      const sql = `SELECT seq, version, state FROM snapshots
        WHERE table_id = ? AND seq <= ? AND version = ? ORDER BY seq DESC LIMIT 1`;
      return rows<Snapshot>(sql, table, seq, version)[0];
    },
    saveSnapshot: (table, { seq, version, state }) =>
      commit(() => {
        if (head(table) > 0) run("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", table, seq, version, state);
      }),
    async holder(table, key) {
      const [row] = rows<{ holder: string }>("SELECT holder FROM grants WHERE table_id = ? AND key = ?", table, key);
      return row && (JSON.parse(row.holder) as Holder);
    },
    async grants(table) {
      const found = rows<{ key: string; holder: string }>("SELECT key, holder FROM grants WHERE table_id = ?", table);
      return found.map(({ key, holder }) => ({ key, holder: JSON.parse(holder) as Holder }));
    },
    async listings() {
      const sql = 'SELECT table_id AS "table", name, opened_at AS openedAt FROM listings ORDER BY rowid DESC';
      return rows<Listing>(sql).map((row) => ({ ...row, name: JSON.parse(row.name) as string }));
    },
    remove: (table) => commit(() => remove(table)),
    sweep: (begunBefore) =>
      commit(() => {
        const sql = "SELECT table_id AS id FROM unlisted WHERE begun_at < ?";
        for (const { id } of rows<{ id: string }>(sql, begunBefore)) remove(id);
      }),
    hostKey: (offered) =>
      commit(() => {
        run("INSERT OR IGNORE INTO settings VALUES ('host key', ?)", offered);
        return rows<{ value: string }>("SELECT value FROM settings WHERE name = 'host key'")[0]?.value ?? offered;
      }),
    close: async () => close(),
  };
}
