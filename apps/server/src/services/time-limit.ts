import { createContext, Script } from "node:vm";
import { LIMITS, type Refused, refuse } from "@dweomer/events";

const TOO_LONG = refuse(
  "too-large",
  `That takes more than ${LIMITS.computeSeconds} seconds to work out. Try a later line, or a smaller step.`,
);

const CALL = new Script("work()");
const context = createContext();

/** Stops work that holds the thread too long. It must be pure, since it is cut off anywhere and may be begun again. */
export function withTimeLimit<Result>(
  work: () => Result,
  limitMs: number = LIMITS.computeSeconds * 1_000,
): Result | Refused {
  const began = process.cpuUsage();
  // The timeout is wall time. Work that used little CPU before it was cut off was starved, and is tried again.
  for (let timeout = limitMs; process.cpuUsage(began).user < limitMs * 500; timeout *= 2) {
    try {
      context.work = work;
      return CALL.runInContext(context, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    }
  }
  return TOO_LONG;
}
