import type { Running } from "../processes";

export const CLIENTS_PER_TABLE = 6;

const PATIENCE_MS = 30_000;

export interface PlayedTable {
  /** Sends the next command, and resolves with its type once every client has the outcome. One at a time. */
  play(): Promise<string>;
  close(): void;
}

/** One of the servers being compared, while it runs. */
export interface Side {
  name: string;
  server: Running;
  openTable(spectators?: number): Promise<PlayedTable>;
}

export interface Arrivals {
  heard(client: number, seq: number): void;
  /** Rejects if any client is kept waiting, so that a lost update fails the run. */
  of(seq: number): Promise<void>;
}

/** Follows one command at a time to all of a table's clients. */
export function countArrivals(clients: number): Arrivals {
  let awaited: { seq: number; reached: Set<number>; finish(): void } | undefined;
  return {
    heard(client, seq) {
      if (seq === awaited?.seq && awaited.reached.add(client).size === clients) awaited.finish();
    },
    of: (seq) =>
      new Promise((resolve, reject) => {
        const reached = new Set<number>();
        const late = (): void => reject(new Error(`Update ${seq} reached ${reached.size} of ${clients} clients.`));
        const timer = setTimeout(late, PATIENCE_MS);
        awaited = { seq, reached, finish: () => resolve(clearTimeout(timer)) };
      }),
  };
}

/** Makes many of something, a few at once, so as not to overflow a server's queue of connections. */
export async function inBatches<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < count) {
    const batch = Array.from({ length: Math.min(25, count - made.length) }, (_, index) => make(made.length + index));
    made.push(...(await Promise.all(batch)));
  }
  return made;
}
