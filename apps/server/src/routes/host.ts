import { DAY, isRefused, LIMITS, parse, type Refused, type TableList } from "@dweomer/events";
import * as field from "@dweomer/events/commands/fields";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { isSameKey, keyRingOf, NOT_THE_HOST } from "../access/keys";
import { openSample } from "../sample/sample";
import type { Services } from "../services/services";
import { importTable } from "../table-file/import";
import { keyOf } from "./bearer";
import { FOR_A_FILE } from "./time-limits";

const openingSchema = z.strictObject({
  name: field.name,
  options: field.options.optional(),
  clock: z
    .int()
    .min(0)
    .max(LIMITS.amount * DAY)
    .optional(),
});

/** The routes that are about the server, and not about one table. */
export function hostRoutes(app: FastifyInstance, { ports, registry, hostKey, info }: Services): void {
  const mayOpen = (request: FastifyRequest): boolean => info().openHouse || isSameKey(keyOf(request), hostKey);

  app.get("/api/server", async () => info());

  app.post("/api/tables", async (request) => {
    if (!mayOpen(request)) return NOT_THE_HOST;
    const opening = parse(openingSchema, request.body);
    return isRefused(opening) ? opening : registry.table(ports.newId()).open(opening);
  });

  app.post("/api/tables/sample", async (request) => (mayOpen(request) ? openSample(ports) : NOT_THE_HOST));

  app.register(async (files) => {
    // The body stays a stream, whatever it is said to be: a table's file has no limit of size.
    files.removeAllContentTypeParsers();
    files.addContentTypeParser("*", (_request, _body, done) => done(null));
    files.post("/api/tables/import", FOR_A_FILE, async (request) => {
      if (!isSameKey(keyOf(request), hostKey)) return NOT_THE_HOST;
      const imported = await importTable(ports, request.raw.iterator({ destroyOnReturn: false }));
      // A browser reads no answer until it has sent everything.
      request.raw.resume();
      return imported;
    });
  });

  app.get("/api/tables", async (request): Promise<TableList | Refused> => {
    if (!isSameKey(keyOf(request), hostKey)) return NOT_THE_HOST;
    const tables = (await ports.store.listings()).map(async (listing) => ({
      ...listing,
      dmKey: (await keyRingOf(ports.store, listing.table)).dm,
    }));
    return { tables: await Promise.all(tables) };
  });
}
