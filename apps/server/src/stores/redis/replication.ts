import { coalesce } from "../coalesce";
import type { Client, Link } from "./link";
import { PROBE_EVEN_IF_FULL } from "./scripts";

const REPLICA_WAIT_MS = 2_000;

/** What `INFO replication` says. */
export interface Replication {
  isPrimary: boolean;
  /** Names this server's line of writes. A restart or a promotion begins a new one. */
  history: string;
  /** How many replicas are listed as online. */
  online: number;
  /** Whether there is no replica to wait for: they have every write so far, or there are none and none is required. */
  isSettled: boolean;
}

export function fieldOf(info: string, name: string): string | undefined {
  return info.match(new RegExp(`^${name}:(\\S*)`, "m"))?.[1];
}

export function readReplication(info: string): Replication {
  const offsets = [...info.matchAll(/^slave\d+:.*state=online,offset=(\d+)/gm)].map(([, offset]) => Number(offset));
  const written = Number(fieldOf(info, "master_repl_offset"));
  // Redis shows this field only when min-replicas-to-write is set.
  const lacksReplicas = fieldOf(info, "min_slaves_good_slaves") === "0";
  return {
    isPrimary: fieldOf(info, "role") === "master",
    history: fieldOf(info, "master_replid") ?? "",
    online: offsets.length,
    isSettled: !lacksReplicas && offsets.every((offset) => offset >= written),
  };
}

/**
 * Gives a function that resolves once that many replicas have all that the primary has now, whichever node wrote it.
 * WAIT blocks its client, so it has one to itself, and it counts only that client's writes, so a probe goes first.
 * A failure closes the link: later commands are then refused at once, and the primary is sought afresh.
 */
export function replicaWaiter(link: Link, client: Client, probeKey: () => string): (replicas: number) => Promise<void> {
  let wanted = 0;
  const wait = coalesce(async () => {
    const replicas = wanted;
    wanted = 0;
    try {
      const probe = client.sendCommand(["EVAL", PROBE_EVEN_IF_FULL, "1", probeKey()]);
      const [, confirmed] = await link.watch(Promise.all([probe, client.wait(replicas, REPLICA_WAIT_MS)]));
      if (confirmed < replicas)
        throw new Error(`Only ${confirmed} of its ${replicas} online replicas confirmed a write`);
    } catch (error) {
      link.close(error);
      throw error;
    }
  });
  return (replicas) => {
    wanted = Math.max(wanted, replicas);
    return wait();
  };
}
