import { parse, type Refused } from "@dweomer/events";
import * as field from "@dweomer/events/commands/fields";
import { characterFileOf, forecast, rulebookOf, sheetOf } from "@dweomer/rules";
import type { FastifyInstance } from "fastify";
import { runRules } from "../log/faults";
import type { Services } from "../services/services";
import { draftOf, nothing, type Request, readings } from "./reading";

const characterOf = ({ params }: Request): string | Refused => parse(field.characterId, params.character);

/** What the rules can say of a table on demand. */
export function ruleRoutes(app: FastifyInstance, services: Services): void {
  const reading = readings(app, services);
  reading("GET", "rulebook", nothing, ({ table }) => rulebookOf(table));
  reading("GET", "sheets/:character", characterOf, ({ table }, viewer, id) =>
    runRules(() => sheetOf(table, viewer, id)),
  );
  reading("GET", "characters/:character/file", characterOf, ({ table }, viewer, id) =>
    runRules(() => characterFileOf(table, viewer, id)),
  );
  reading("POST", "forecast", draftOf, ({ table }, viewer, command) =>
    runRules(() => services.ports.withTimeLimit(() => forecast(table, viewer, command))),
  );
}
