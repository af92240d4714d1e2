import { LIMITS, parse, type Refused, type SessionList } from "@dweomer/events";
import { sessionsOf } from "@dweomer/rules";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { particulars } from "../log/past";
import { entryPage, historyPage, sessionRecap, viewAt } from "../reads/history";
import { preview } from "../reads/preview";
import type { Services } from "../services/services";
import { downloadRoutes } from "./downloads";
import { numberIn } from "./numbers";
import { draftOf, nothing, type Request, readings } from "./reading";

const whole = z.coerce.number().int();
const momentSchema = z.strictObject({ at: whole.min(1).optional() });
const pageSchema = z.strictObject({
  after: whole.min(0).default(0),
  limit: whole.min(1).max(LIMITS.entriesPerPage).default(LIMITS.entriesPerPage),
});

const momentOf = ({ query }: Request): z.infer<typeof momentSchema> | Refused => parse(momentSchema, query);
const pageOf = ({ query }: Request): z.infer<typeof pageSchema> | Refused => parse(pageSchema, query);

/** The table as it is, as it was, and as a command would leave it. */
export function historyRoutes(app: FastifyInstance, services: Services): void {
  const reading = readings(app, services);
  reading("GET", "view", momentOf, (head, viewer, { at }) => viewAt(head, viewer, at));
  reading("GET", "entries", pageOf, entryPage);
  reading("GET", "history", pageOf, historyPage);
  reading("POST", "preview", draftOf, preview);
  reading("GET", "entries/:number", numberIn, particulars);
  reading("GET", "sessions", nothing, ({ table }): SessionList => ({ sessions: sessionsOf(table.room) }));
  reading("GET", "sessions/:number/recap", numberIn, sessionRecap);
  downloadRoutes(app, services);
}
