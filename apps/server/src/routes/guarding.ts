import type { Refused } from "@dweomer/events";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Services } from "../services/services";
import { keyOf } from "./bearer";
import { BASE } from "./reading";

/** Goes by the route's pattern, so that a new route is guarded without asking. It must come before `answerRefusals`. */
export function guardRoutes(app: FastifyInstance, { guards, addressOf }: Services): void {
  async function refusalOf(request: FastifyRequest): Promise<Refused | undefined> {
    const route = request.routeOptions.url ?? "";
    const [address, key] = [addressOf(request.raw), keyOf(request)];
    // Commands have a limit of their own.
    if (route.startsWith(BASE)) return route === `${BASE}/commands` ? undefined : guards.beforeReading(address, key);
    if (route.startsWith("/api/host") || route === "/metrics") return guards.beforeHosting(address, key);
    if (!route.startsWith("/api/tables")) return undefined;
    const refused = await guards.beforeHosting(address, key);
    return refused ?? (request.method === "POST" ? guards.beforeCreating(address, key) : undefined);
  }

  app.addHook("onRequest", async (request, reply) => {
    const refused = await refusalOf(request);
    if (refused) return reply.send(refused);
  });
  app.addHook(
    "preSerialization",
    async (request, _reply, answer) => (await guards.afterAnswer(addressOf(request.raw), answer)) ?? answer,
  );
}
