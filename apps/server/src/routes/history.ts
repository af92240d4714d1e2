import { LIMITS, parse, type Refused, type SessionList } from "@dweomer/events";
import * as field from "@dweomer/events/commands/fields";
import { sessionsOf } from "@dweomer/rules";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Services } from "../services/services";
import { downloadRoutes } from "./downloads";
import { numberIn } from "./numbers";
import { draftOf, inTurn, nothing, type Request, readings } from "./reading";

const whole = z.coerce.number().int();
const momentSchema = z.strictObject({ at: whole.min(1).optional() });
const pageSchema = z.strictObject({
  after: whole.min(0).default(0),
  limit: whole.min(1).max(LIMITS.entriesPerPage).default(LIMITS.entriesPerPage),
});
const searchSchema = z.strictObject({
  text: z.string().max(LIMITS.searchLength).default(""),
  character: field.characterId.optional(),
  before: whole.min(1).optional(),
  limit: whole.min(1).max(LIMITS.entriesPerPage).default(50),
});

const searchOf = ({ query }: Request): z.infer<typeof searchSchema> | Refused => parse(searchSchema, query);
const momentOf = ({ query }: Request): z.infer<typeof momentSchema> | Refused => parse(momentSchema, query);
const pageOf = ({ query }: Request): z.infer<typeof pageSchema> | Refused => parse(pageSchema, query);

/** The table as it is, as it was, and as a command would leave it. */
export function historyRoutes(app: FastifyInstance, services: Services): void {
  const reading = readings(app, services);
  const [view, pastView] = [inTurn(services, "view"), inTurn(services, "pastView")];
  reading("GET", "view", momentOf, (head, viewer, { at }, reply) =>
    at === undefined ? view(head, viewer, undefined, reply) : pastView(head, viewer, at, reply),
  );
  reading("GET", "entries", pageOf, inTurn(services, "entries"));
  reading("GET", "history", pageOf, inTurn(services, "history"));
  reading("GET", "search", searchOf, inTurn(services, "search"));
  reading("POST", "preview", draftOf, inTurn(services, "preview"));
  reading("GET", "entries/:number", numberIn, inTurn(services, "particulars"));
  reading("GET", "sessions", nothing, ({ table }): SessionList => ({ sessions: sessionsOf(table.room) }));
  reading("GET", "sessions/:number/recap", numberIn, inTurn(services, "recap"));
  downloadRoutes(app, services);
}
