import { type Store, StoreUnavailable } from "../stores/store";
import type { FaultInjector } from "./fault-injector";

/**
 * One table on a primary with a replica, as the Redis store shows them. While the link is cut, a write lands on the
 * primary and can be read there, but neither it nor the head is answered.
 */
export interface ReplicatedStore extends Store {
  cutLink(): void;
  mendLink(): void;
  /** Loses the primary, and with it every write that the replica lacks. */
  failOver(): Promise<void>;
}

export function replicate(primary: Store, table: string, injector: FaultInjector): ReplicatedStore {
  const writes: (() => Promise<unknown>)[] = [];
  /** How many of the writes the replica has, while the link is cut. */
  let cutAt: number | undefined;

  function confirm(): void {
    if (cutAt !== undefined && writes.length > cutAt) throw new StoreUnavailable();
  }

  return {
    ...primary,
    async append(...batch) {
      const appended = await primary.append(...batch);
      if (appended) writes.push(() => primary.append(...batch));
      confirm();
      return appended;
    },
    async head(id) {
      confirm();
      return primary.head(id);
    },
    saveSnapshot(...snapshot) {
      writes.push(() => primary.saveSnapshot(...snapshot));
      return primary.saveSnapshot(...snapshot);
    },
    cutLink() {
      cutAt = writes.length;
    },
    mendLink() {
      if (writes.length > (cutAt ?? writes.length)) injector.note("write that reached the replica late");
      cutAt = undefined;
    },
    async failOver() {
      if (writes.splice(cutAt ?? writes.length).length > 0) injector.note("write lost in a failover");
      cutAt = undefined;
      await primary.remove(table);
      for (const write of writes) await write();
    },
  };
}
