import { isRefused, refuse } from "@dweomer/events";
import type { FastifyInstance } from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry, register } from "prom-client";
import type { Submit } from "./commands";
import { isSameKey } from "./keys";
import { keyOf } from "./routes/bearer";

// These are the process's, however many servers it runs.
collectDefaultMetrics();

/** No label names a table, a seat or an address. */
interface Metrics {
  timed(submit: Submit): Submit;
  countFault(): void;
  serve(app: FastifyInstance, hostKey: string): void;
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
    serve(app, hostKey) {
      app.get("/metrics", async (request, reply) => {
        if (!isSameKey(keyOf(request), hostKey)) return refuse("forbidden", "The metrics need the host key.");
        sockets.set(countSockets());
        return reply.type(own.contentType).send(await Registry.merge([register, own]).metrics());
      });
    },
  };
}
