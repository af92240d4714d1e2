import { isRefused, LIMITS, type Refused, refuse, type Viewer } from "@dweomer/events";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { UNAVAILABLE } from "../log/faults";
import type { Acknowledgement, Answering } from "../table/answers";
import type { TableRegistry } from "../table/table-registry";
import { senderOf } from "../table/updates";
import { parseCommand } from "./parse-command";

export const TOO_LARGE = refuse("too-large", `A message can be at most ${LIMITS.messageBytes / 1024} KB.`);

/** The one way in for a command, whether it came over HTTP or a socket. */
export type Submit = (
  table: string,
  sender: Viewer,
  input: unknown,
  key: string,
  answering?: Answering,
) => Promise<Acknowledgement | Refused>;

/** A rate of 0 lifts both limits. */
export function createSubmit(registry: TableRegistry, commandsPerSecond: number): Submit {
  const limits = [
    { span: "second", points: commandsPerSecond, duration: 1 },
    { span: "day", points: LIMITS.commandsPerDay, duration: 24 * 60 * 60 },
  ].map(({ span, ...limit }) => ({ span, limiter: new RateLimiterMemory(limit) }));

  return async (table, sender, input, key, answering) => {
    if (sender.role === "spectator") return refuse("forbidden", "A spectator can only watch.");
    for (const { span, limiter } of commandsPerSecond > 0 ? limits : []) {
      const { consumedPoints } = await limiter.penalty(`${table}/${senderOf(sender)}`);
      if (consumedPoints <= limiter.points) continue;
      return refuse("too-fast", `A seat can send at most ${limiter.points.toLocaleString("en")} commands a ${span}.`);
    }
    const command = parseCommand(input);
    return isRefused(command) ? command : registry.table(table).command(sender, command, key, answering);
  };
}

export interface Intake {
  submit: Submit;
  /** Turns new commands away, and resolves when those already taken have their answers. */
  close(): Promise<unknown>;
}

export function createIntake(submit: Submit): Intake {
  const taken = new Set<Promise<unknown>>();
  let closed = false;
  return {
    async submit(...submission) {
      if (closed) return UNAVAILABLE;
      const answer = submit(...submission);
      taken.add(answer);
      return answer.finally(() => taken.delete(answer));
    },
    close() {
      closed = true;
      return Promise.allSettled(taken);
    },
  };
}
