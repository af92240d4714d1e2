import { isRefused } from "@dweomer/events";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry, register } from "prom-client";
import type { Submit } from "./commands";

// Node's own figures are collected once for the process, however many servers it runs.
collectDefaultMetrics();

/** No label names a table, a seat or an address. */
export interface Metrics {
  timed(submit: Submit): Submit;
  countFault(): void;
  contentType: string;
  /** Everything, in the format that Prometheus reads. */
  text(): Promise<string>;
}

export function createMetrics(countSockets: () => number): Metrics {
  const own = new Registry();
  const registers = [own];
  const commands = new Histogram({
    name: "dweomer_command_seconds",
    help: "From a command's arrival to its answer, by outcome: accepted, or the refusal's code.",
    labelNames: ["outcome"],
    registers,
  });
  const faults = new Counter({ name: "dweomer_faults_total", help: "Faults that tables have met.", registers });
  const sockets = new Gauge({ name: "dweomer_sockets", help: "Sockets at a table on this node.", registers });

  return {
    timed:
      (submit) =>
      async (...submission) => {
        const stop = commands.startTimer();
        const answer = await submit(...submission);
        stop({ outcome: isRefused(answer) ? answer.refusal.code : "accepted" });
        return answer;
      },
    countFault: () => faults.inc(),
    contentType: own.contentType,
    text() {
      sockets.set(countSockets());
      return Registry.merge([register, own]).metrics();
    },
  };
}
