import type { FastifyInstance } from "fastify";
import type { Services } from "../services/services";

export function healthRoute(app: FastifyInstance, { ports: { store } }: Services): void {
  app.get("/healthz", async () => {
    await store.checkHealth();
    return { ready: true };
  });
}
