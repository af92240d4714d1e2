import { type Entry, endsBatch, isRefused, type Refused, type Viewer } from "@dweomer/events";
import type { Moment } from "@dweomer/rules";
import { whyRevoked } from "../access/revocation";
import { refusalOnceLoaded, runRules } from "../log/faults";
import { batchOf, entriesOf, extend, type Head, loadHead, momentsAfter } from "../log/log";
import type { Ports } from "../log/ports";
import { keepSnapshot } from "../log/snapshots";
import type { Batch } from "../stores/store";
import { refusalIfFull } from "./fresh-log";
import type { Propose } from "./proposals";
import type { Subscribers } from "./subscribers";

/** Someone who asks with a key. It may have been revoked since it was looked up. */
export interface KeyHolder {
  viewer: Viewer;
  key: string;
}

export interface Change<Answer> {
  propose: Propose<Answer>;
  by?: KeyHolder;
  /** The answer that this same change was given before. It is looked for only when the change does not go through. */
  recall?(head: Head): Promise<Answer | Refused | undefined>;
}

/** Keeps one table's head in step with the store, and its subscribers in step with the head. Call it one at a time. */
export interface Committer {
  /** Plays what was appended without this node's knowing: by another node, or by a write that seemed to fail. */
  catchUp(): Promise<Head>;
  /** Hangs up on subscribers whose keys are revoked, and refuses `by` if theirs is. */
  checkKeys(by?: KeyHolder): Promise<Refused | undefined>;
  /** Stores a change and tells the subscribers. When nothing is in its way, the append is the only call to the store. */
  commit<Answer>(change: Change<Answer>): Promise<Answer | Refused>;
  /** Has the next call load the head again, and send everyone a whole view. This one may be called at any time. */
  distrust(): void;
}

interface Prepared<Answer> {
  batch: Batch;
  next: Head;
  moments: Moment[];
  answer: Answer;
  publish(): void;
}

export function createCommitter(ports: Ports, id: string, subscribers: Subscribers): Committer {
  let head: Head | undefined;
  // The head is trusted while these are equal. A flag would lose a doubt that came in the middle of a load.
  let doubts = 0;
  let doubtsAtLoad = 0;

  async function checkKeys(by?: KeyHolder): Promise<Refused | undefined> {
    if (!by && subscribers.isEmpty()) return undefined;
    const grants = await ports.store.grants(id);
    subscribers.keepOnly(grants);
    return by && !grants.some(({ key }) => key === by.key) ? whyRevoked(grants, by.viewer) : undefined;
  }

  async function catchUp(): Promise<Head> {
    head ??= await loadHead(ports, id);
    const stored = await ports.store.head(id);
    // News of a revocation can be lost, so the store is asked before anything is sent.
    await checkKeys();
    if (doubts !== doubtsAtLoad || stored < head.table.seq) {
      // The table was deleted, or the store may have lost its newest entries. It is the referee even so.
      const doubtsNow = doubts;
      head = await loadHead(ports, id);
      doubtsAtLoad = doubtsNow;
      subscribers.restart(head.table);
    }
    const batch: Entry[] = [];
    for await (const entry of entriesOf(head.log, head.table.seq, stored)) {
      batch.push(entry);
      if (!endsBatch(entry)) continue;
      const { moments, log, table } = extend(head, await momentsAfter(head, batch.splice(0)));
      subscribers.prepare(moments, head.table, table)();
      head = { log, table };
    }
    return head;
  }

  /** Does everything that could throw before the append, so that a bug in the rules stores nothing. */
  async function prepare<Answer>(from: Head, propose: Propose<Answer>): Promise<Prepared<Answer> | Refused> {
    try {
      const proposal = await propose(from);
      if (isRefused(proposal)) return proposal;
      const entries = proposal.moments.map(({ entry }) => entry);
      const full = refusalIfFull(entries);
      if (full) return full;
      const { moments, log, table } = extend(from, proposal.moments);
      return runRules(() => ({
        batch: batchOf(entries, proposal.beside),
        next: { log, table },
        moments,
        answer: proposal.answer(moments),
        publish: subscribers.prepare(moments, from.table, table),
      }));
    } catch (error) {
      return refusalOnceLoaded(ports, id, error, "invalid");
    }
  }

  async function commit<Answer>({ propose, by, recall }: Change<Answer>): Promise<Answer | Refused> {
    for (let from = head && doubts === doubtsAtLoad ? head : await catchUp(); ; ) {
      const prepared = await prepare(from, propose);
      const listening = subscribers.keys();
      const keys = by && !listening.includes(by.key) ? [...listening, by.key] : listening;
      if (!isRefused(prepared) && (await ports.store.append(id, from.table.seq, prepared.batch, keys))) {
        const { batch, next, moments, answer, publish } = prepared;
        head = next;
        if (batch.revoked) await checkKeys().catch((error) => ports.report(error, id));
        if (moments.length > 0) publish();
        for (const moment of moments) keepSnapshot(next.log, moment);
        return answer;
      }

      // The rules or the store said no. Either may have judged by an old head, and a repeated id is owed its answer.
      const next = await catchUp();
      const settled = (by && (await checkKeys(by))) ?? (await recall?.(next));
      if (settled !== undefined) return settled;
      if (next === from && isRefused(prepared)) return prepared;
      if (next === from && subscribers.keys() === listening) {
        throw new Error("The store turned a write down, and has nothing newer to show for it.");
      }
      from = next;
    }
  }

  return {
    catchUp,
    checkKeys,
    commit,
    distrust() {
      doubts += 1;
    },
  };
}
