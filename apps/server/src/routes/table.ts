import { isRefused, type Me, parse, refuse } from "@dweomer/events";
import * as field from "@dweomer/events/commands/fields";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { holderOf, keyRingOf } from "../access/keys";
import type { Services } from "../services/services";
import { keyOf } from "./bearer";
import { BASE, type Route } from "./reading";

const seatSchema = z.strictObject({ name: field.name });

export function tableRoutes(app: FastifyInstance, { ports: { store }, registry }: Services): void {
  app.get<Route>(`${BASE}/me`, async (request) => {
    const holder = await holderOf(store, request.params.table, keyOf(request));
    if (isRefused(holder)) return holder;
    return registry.table(request.params.table).read(({ table }): Me => ({ name: table.room.name, ...holder }));
  });

  app.get<Route>(`${BASE}/keys`, async (request) => {
    const holder = await holderOf(store, request.params.table, keyOf(request));
    if (isRefused(holder)) return holder;
    if (holder.role !== "dm") return refuse("forbidden", "Only the DM can see the table's links.");
    return keyRingOf(store, request.params.table);
  });

  app.post<Route>(`${BASE}/seats`, async (request) => {
    const holder = await holderOf(store, request.params.table, keyOf(request));
    if (isRefused(holder)) return holder;
    if (holder.role !== "invite") return refuse("forbidden", "Taking a seat needs the table's invitation.");
    const seat = parse(seatSchema, request.body);
    return isRefused(seat) ? seat : registry.table(request.params.table).takeSeat(seat.name);
  });
}
