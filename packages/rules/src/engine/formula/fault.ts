import { type Refused, refuse } from "@dweomer/events/refusal";

/** A stretch of a formula's text. `to` is past its end. */
export interface Place {
  from: number;
  to: number;
}

/** What is wrong with a formula as it is written. */
export interface Fault extends Place {
  message: string;
  /** What was probably meant, to go in that place. */
  suggestion?: string;
}

export interface Faulty {
  fault: Fault;
}

export function isFaulty(result: unknown): result is Faulty {
  return typeof result === "object" && result !== null && "fault" in result;
}

/** The text with a fault's suggestion taken. */
export function fixed(text: string, { from, to, suggestion = "" }: Place & { suggestion?: string }): string {
  return text.slice(0, from) + suggestion + text.slice(to);
}

class Rejection extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** Stops reading at the first fault, however deep in the formula. `orFaulty` turns it into a returned value. */
export function reject({ from, to }: Place, message: string, suggestion?: string): never {
  throw new Rejection({ message, from, to, ...(suggestion !== undefined && { suggestion }) });
}

export function orFaulty<Result>(read: () => Result): Result | Faulty {
  try {
    return read();
  } catch (error) {
    if (error instanceof Rejection) return { fault: error.fault };
    throw error;
  }
}

/** A sound formula has no value just now: it divides by zero, or a table lacks the row. The message is a sentence. */
export class FormulaFailure extends Error {}

export function orRefused<Result>(evaluate: () => Result): Result | Refused {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof FormulaFailure) return refuse("invalid", error.message);
    throw error;
  }
}
