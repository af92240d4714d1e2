import type { BaseLogger } from "pino";
import type { Store } from "./store";

const HOUR_MS = 60 * 60_000;

/** No import takes this long, so one that is still unfinished was cut short by a crash. */
const ABANDONED_MS = 24 * HOUR_MS;

/** Does a chore now and every hour. One that fails is logged, and tried again the next time. */
export function hourly(logger: BaseLogger, failure: string, chore: () => Promise<unknown>): NodeJS.Timeout {
  const attempt = (): void => void chore().catch((error) => logger.error({ err: error }, failure));
  attempt();
  return setInterval(attempt, HOUR_MS).unref();
}

export function sweepHourly(store: Store, logger: BaseLogger): void {
  hourly(logger, "Half-written tables could not be cleared.", () => store.sweep(Date.now() - ABANDONED_MS));
}
