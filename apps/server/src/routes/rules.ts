import { parse, type Refused } from "@dweomer/events";
import * as field from "@dweomer/events/commands/fields";
import { characterFileOf, forecast, rulebookOf, sheetOf } from "@dweomer/rules";
import type { FastifyInstance } from "fastify";
import type { Services } from "../services";
import { reckon } from "../table/faults";
import { draftOf, nothing, type Request, readings } from "./reading";

const characterOf = ({ params }: Request): string | Refused => parse(field.characterId, params.character);

/** What the rules can say of a table on demand. */
export function ruleRoutes(app: FastifyInstance, services: Services): void {
  const reading = readings(app, services);
  reading("GET", "rulebook", nothing, ({ table }) => rulebookOf(table));
  reading("GET", "sheets/:character", characterOf, ({ table }, viewer, id) => reckon(() => sheetOf(table, viewer, id)));
  reading("GET", "characters/:character/file", characterOf, ({ table }, viewer, id) =>
    reckon(() => characterFileOf(table, viewer, id)),
  );
  reading("POST", "forecast", draftOf, ({ table }, viewer, command) =>
    reckon(() => services.world.inTime(() => forecast(table, viewer, command))),
  );
}
