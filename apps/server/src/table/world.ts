import type { Refused, ServerMessages } from "@dweomer/events";
import type { Store } from "../stores/store";

/** All that a table needs from outside. Given these, it does the same thing every time. */
export interface World {
  store: Store;
  /** Milliseconds since 1970. */
  now(): number;
  rollDie(sides: number): number;
  /** For a table or a seat. It is no secret. */
  newId(): string;
  newKey(): string;
  /** One message for one or more connections, so that it is encoded once. */
  send<Name extends keyof ServerMessages>(
    connections: string[],
    name: Name,
    ...message: Parameters<ServerMessages[Name]>
  ): void;
  /** Tells them why, and hangs up. */
  dismiss(connections: string[], why: Refused): void;
  /** Runs pure work that has no bound of its own, or refuses it if it takes too long. */
  inTime<Result>(work: () => Result): Result | Refused;
  /** Lets whatever else is waiting for the thread have it. */
  giveWay(): Promise<unknown>;
  /** A fault that the host should hear of. */
  report(error: unknown, table: string): void;
}
