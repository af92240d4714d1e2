import type { Refused, ServerMessages } from "@dweomer/events";
import type { Store } from "../stores/store";

/** Everything that a table needs from outside. Tests and the simulator pass their own, which makes a table repeatable. */
export interface Ports {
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
  /** Lets other work run before going on. */
  yieldThread(): Promise<unknown>;
  /** Logs and counts a fault. */
  report(error: unknown, table: string): void;
}
