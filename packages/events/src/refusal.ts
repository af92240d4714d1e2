export type RefusalCode =
  // The rules say no. The DM can `force` a command past most of these.
  | "busy"
  | "needs-push"
  | "cannot-afford"
  | "unknown-spell"
  | "too-high"
  | "opposed"
  | "barred"
  | "forgotten"
  | "no-book"
  | "too-long"
  | "not-rested"
  | "not-prepared"
  | "no-slot"
  | "no-blank"
  | "wrong-kind"
  | "wrong-phase"
  // The dice do not fit the command.
  | "needs-roll"
  | "unused-roll"
  // The table says no.
  | "stale"
  | "forbidden"
  | "not-found"
  | "invalid"
  | "too-large"
  | "too-fast"
  // The outcome is unknown: send the same id again.
  | "unavailable";

/** The next die of a chain, for a table that rolls real ones. */
export interface WantedRoll {
  /** Where its face goes in the command's `rolls`. */
  key: string;
  /** "Valniss's Intelligence check" */
  label: string;
  sides: number;
}

export interface Refusal {
  code: RefusalCode;
  /** A sentence for a player. */
  message: string;
  /** With `invalid`: the path of the field at fault, such as "abilities.int". */
  field?: string;
  /** The same command would pass this rule with `force`. */
  forceable?: true;
  /** With `unavailable`: the table's log cannot be read, so asking again will not help until the host mends it. */
  stopped?: true;
  /** With `needs-roll`. */
  roll?: WantedRoll;
}

/** Every function that can say no returns this in place of its result, and so does every route. */
export interface Refused {
  refusal: Refusal;
}

export function refuse(code: RefusalCode, message: string): Refused {
  return { refusal: { code, message } };
}

export function refuseField(field: string, message: string): Refused {
  return { refusal: { code: "invalid", message, field } };
}

export function isRefused(result: unknown): result is Refused {
  return typeof result === "object" && result !== null && "refusal" in result;
}
