import { refuse } from "@dweomer/events";
import type { FastifyInstance } from "fastify";
import { isSameKey } from "../access/keys";
import type { Metrics } from "../services/metrics";
import { keyOf } from "./bearer";

export function metricsRoute(app: FastifyInstance, metrics: Metrics, hostKey: string): void {
  app.get("/metrics", async (request, reply) => {
    if (!isSameKey(keyOf(request), hostKey)) return refuse("forbidden", "The metrics need the host key.");
    return reply.type(metrics.contentType).send(await metrics.text());
  });
}
