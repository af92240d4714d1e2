import { spellsOf } from "@dweomer/rules";
import type { FastifyInstance } from "fastify";
import type { Services } from "../services";
import { nothing, readings } from "./reading";

export function spellRoutes(app: FastifyInstance, services: Services): void {
  readings(app, services)("GET", "spells", nothing, ({ table }) => spellsOf(table));
}
