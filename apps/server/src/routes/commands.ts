import { isRefused, type Viewer } from "@dweomer/events";
import type { FastifyInstance } from "fastify";
import { viewerOf } from "../access/keys";
import type { Services } from "../services/services";
import { keyOf } from "./bearer";
import { BASE, type Route } from "./reading";

const SENDERS_KEPT = 10_000;

export function commandRoute(app: FastifyInstance, { ports: { store }, submit }: Services): void {
  // The senders whose last command was accepted. Their keys need no look-up, since the append checks them.
  const senders = new Map<string, Viewer>();

  app.post<Route>(`${BASE}/commands`, async (request) => {
    const [table, key] = [request.params.table, keyOf(request)];
    const name = JSON.stringify([table, key]);
    const known = senders.get(name);
    const sender = known ?? (await viewerOf(store, table, key));
    if (isRefused(sender)) return sender;
    const answer = await submit(table, sender, request.body, key);
    if (isRefused(answer)) {
      senders.delete(name);
      // A revoked key is told only that, whatever else was wrong with its command.
      const now = known && answer.refusal.code !== "unavailable" && (await viewerOf(store, table, key));
      return isRefused(now) ? now : answer;
    }
    if (senders.size >= SENDERS_KEPT) senders.clear();
    senders.set(name, sender);
    return answer;
  });
}
