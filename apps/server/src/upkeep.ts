import type { BaseLogger } from "pino";
import type { Store } from "./stores/store";
import type { Hall } from "./table/hall";

const HOUR_MS = 60 * 60_000;

/** No import takes this long, so one that is still unfinished was cut short by a crash. */
const ABANDONED_MS = 24 * HOUR_MS;

/** Does a chore now and every hour. One that fails is logged, and tried again the next time. */
export function hourly(logger: BaseLogger, failure: string, chore: () => Promise<unknown>): void {
  const attempt = (): void => void chore().catch((error) => logger.error({ err: error }, failure));
  setInterval(attempt, HOUR_MS).unref();
  attempt();
}

export function sweepHourly(store: Store, logger: BaseLogger): void {
  hourly(logger, "Half-written tables could not be cleared.", () => store.sweep(Date.now() - ABANDONED_MS));
}

/** Brings a table up to date when another node has news of it. A burst of news costs two catch-ups at most. */
export function followPeers({ peers }: Store, hall: Hall): void {
  const catchingUp = new Map<string, { again: boolean }>();
  peers.listen(async ({ table, kind }) => {
    const matter = `${table} ${kind}`;
    const running = catchingUp.get(matter);
    if (running) {
      running.again = true;
      return;
    }
    const run = { again: true };
    catchingUp.set(matter, run);
    while (run.again) {
      run.again = false;
      await hall.table(table).hear(kind);
    }
    catchingUp.delete(matter);
  });
}
