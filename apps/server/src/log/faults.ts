import { type RefusalCode, type Refused, refuse } from "@dweomer/events";
import { OutOfWork, withinWork } from "@dweomer/rules";
import { CannotSave, StoreDamaged } from "../stores/store";
import type { Ports } from "./ports";
import { UnreadableEntry } from "./stored-entry";

export const UNAVAILABLE = refuse("unavailable", "The server could not finish that just now.");

/** A bug in the rules. Unlike a fault in the store, it would only happen again if the command were sent again. */
export class RulesFault extends Error {}

/** What one step may do on the main thread, where every table's commands wait for it: a few milliseconds' worth. */
export const QUICK_WORK = 12_000;

/** Calls the rules, and marks whatever they throw as their fault and not the store's. */
export function runRules<Result>(rules: () => Result, allowance: number = Infinity): Result {
  try {
    return withinWork(allowance, rules);
  } catch (cause) {
    if (cause instanceof OutOfWork) throw cause;
    throw new RulesFault("Dweomer could not work that out, so nothing was changed. The host's log says why.", {
      cause,
    });
  }
}

/** Tries the quick way, and takes the long one if that runs out of work. */
export async function quickOrLong<Result>(
  quick: () => Result | Promise<Result>,
  long: () => Promise<Result>,
): Promise<Result> {
  try {
    return await quick();
  } catch (error) {
    if (error instanceof OutOfWork) return long();
    throw error;
  }
}

function stopped(message: string): Refused {
  return { refusal: { code: "unavailable", message, stopped: true } };
}

/** What a fault means to whoever asked. One that cannot pass by itself is not left to be tried again. */
export function explainFault(error: unknown): Refused {
  if (error instanceof RulesFault) return refuse("invalid", error.message);
  if (error instanceof CannotSave) return refuse("unavailable", error.message);
  if (error instanceof UnreadableEntry) return stopped(error.message);
  if (error instanceof StoreDamaged) return stopped("This table is stopped, because the host's database is damaged.");
  return UNAVAILABLE;
}

export function refusalOfFault(ports: Ports, table: string, error: unknown): Refused {
  ports.report(error, table);
  return explainFault(error);
}

/** A table that has loaded is not stopped by an old entry that cannot be read. Only what needs that entry is refused. */
export function refusalOnceLoaded(ports: Ports, table: string, error: unknown, code: RefusalCode): Refused {
  const refused = refusalOfFault(ports, table, error);
  if (!(error instanceof UnreadableEntry)) return refused;
  return refuse(code, `Entry ${error.seq} of this table's log ${error.fault}, so that cannot be done. Play can go on.`);
}
