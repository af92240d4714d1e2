import type { Store } from "../stores/store";
import type { TableRegistry } from "./table-registry";

/** Brings a table up to date when another node has news of it. A burst of news costs two catch-ups at most. */
export function followPeers({ peers }: Store, registry: TableRegistry): void {
  const catchingUp = new Map<string, { again: boolean }>();
  peers.listen(async ({ table, kind }) => {
    const topic = `${table} ${kind}`;
    const running = catchingUp.get(topic);
    if (running) {
      running.again = true;
      return;
    }
    const run = { again: true };
    catchingUp.set(topic, run);
    while (run.again) {
      run.again = false;
      await registry.table(table).hear(kind);
    }
    catchingUp.delete(topic);
  });
}
