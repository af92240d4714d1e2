import type { Rewind, Viewer } from "@dweomer/events";

/** Whom a table's key stands for. */
export type Holder = Viewer | { role: "invite" };

export interface Grant {
  key: string;
  holder: Holder;
}

/** Names a command. Ids are made by clients, so each sender has its own. */
export interface Receipt {
  sender: string;
  id: string;
}

export interface Listing {
  table: string;
  name: string;
  openedAt: number;
}

/** All of it is stored, or none. */
export interface Batch {
  /** As text. A store never looks inside an entry. */
  entries: string[];
  /** Stands for the last of the entries. */
  receipt?: Receipt;
  /** The rewinds among the entries. */
  rewinds?: Rewind[];
  grants?: Grant[];
  /** Once for a table, when it is whole. Until then it counts as half-written. */
  listing?: Omit<Listing, "table">;
}

export interface Snapshot {
  seq: number;
  /** Of the state's shape. */
  version: number;
  state: string;
}

/** The only referee between writers. A write resolves once it is durable; one that rejects may still have landed. */
export interface Store {
  /** Writes nothing, and answers false, if the head is not `expectedSeq` or the receipt is already held. */
  append(table: string, expectedSeq: number, batch: Batch): Promise<boolean>;
  /** The newest entry's seq, or 0 if there is no such table. */
  head(table: string): Promise<number>;
  /** Oldest first. */
  entries(table: string, after: number, limit: number): Promise<string[]>;
  /** The seq that a command was answered with. */
  receipt(table: string, receipt: Receipt): Promise<number | undefined>;
  /** Oldest first. */
  rewinds(table: string): Promise<Rewind[]>;
  /** The newest of that version that is no later than `seq`. */
  snapshot(table: string, seq: number, version: number): Promise<Snapshot | undefined>;
  /** Replaces any other at the same seq. */
  saveSnapshot(table: string, snapshot: Snapshot): Promise<void>;
  holder(table: string, key: string): Promise<Holder | undefined>;
  grants(table: string): Promise<Grant[]>;
  /** Newest first. */
  listings(): Promise<Listing[]>;
  /** Deletes everything of a table, also of a half-written one that has no listing yet. */
  remove(table: string): Promise<void>;
  /** Keeps the first key that it is ever offered, and answers with that one. */
  hostKey(offered: string): Promise<string>;
  /** Finishes the writes that were begun. */
  close(): Promise<void>;
}
