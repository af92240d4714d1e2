import { isRefused, LIMITS, parse, refuse, SPELL_LISTS } from "@dweomer/events";
import { spellsOf } from "@dweomer/rules";
import { listingKey } from "@dweomer/rules/spells/catalogue";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { viewerOf } from "../access/keys";
import type { Services } from "../services/services";
import { csvOf } from "../spell-lists/csv";
import { readInWorker } from "../spell-lists/worker";
import { keyOf } from "./bearer";
import { BASE, nothing, type Route, readings } from "./reading";
import { answerError } from "./refusals";

const LIST_MB = LIMITS.spellListBytes / 2 ** 20;
const previewQuery = z.object({ list: z.enum(SPELL_LISTS).default("wizard") });
/** The command's own schema looks inside these. No other field may use the room that a list is given. */
const changeSchema = z.strictObject({ id: z.unknown(), spells: z.unknown() });

export function spellRoutes(app: FastifyInstance, services: Services): void {
  readings(app, services)("GET", "spells", nothing, ({ table }) => spellsOf(table));
  app.register(async (scope) => listRoutes(scope, services), { prefix: `${BASE}/spell-lists` });
}

function listRoutes(app: FastifyInstance, { ports: { store }, registry, submit }: Services): void {
  const large = { bodyLimit: LIMITS.spellListBytes };

  // Before the body is read, so that nobody else can have the server hold megabytes.
  app.addHook<Route>("onRequest", async (request, reply) => {
    const viewer = await viewerOf(store, request.params.table, keyOf(request));
    if (isRefused(viewer)) return reply.send(viewer);
    if (viewer.role !== "dm") return reply.send(refuse("forbidden", "Only the DM keeps the spell lists."));
  });
  app.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_request, bytes, done) =>
    done(null, bytes),
  );
  app.setErrorHandler<Parameters<typeof answerError>[0]>((error, request, reply) => {
    if (error.statusCode === 413) reply.send(refuse("too-large", `A spell list can be at most ${LIST_MB} MB.`));
    else answerError(error, request, reply);
  });

  app.post<Route>("/preview", large, async (request) => {
    const query = parse(previewQuery, request.query);
    if (isRefused(query)) return query;
    if (!Buffer.isBuffer(request.body)) return refuse("invalid", "Send the list as application/octet-stream.");
    const read = await readInWorker(request.body, query.list);
    if (isRefused(read)) return read;
    return registry.table(request.params.table).read(({ table }) => {
      const listed = new Set(spellsOf(table).map(listingKey));
      return {
        ...read,
        replacing: read.spells.flatMap((spell, place) => (listed.has(listingKey(spell)) ? place : [])),
      };
    });
  });

  for (const [path, type] of Object.entries({ "/import": "add-spells", "/remove": "remove-spells" })) {
    app.post<Route>(path, large, async (request) => {
      if (Buffer.isBuffer(request.body)) return refuse("invalid", "Send an id and the spells as application/json.");
      const change = parse(changeSchema, request.body);
      if (isRefused(change)) return change;
      // The key is checked again, since it may have been renewed while the body was on its way.
      return submit(request.params.table, { role: "dm" }, { ...change, type }, keyOf(request));
    });
  }

  app.get<Route>("/export", async (request, reply) => {
    const csv = await registry.table(request.params.table).read(({ table }) => csvOf(table.room.spells));
    if (isRefused(csv)) return csv;
    reply.header("content-disposition", 'attachment; filename="spells.csv"').header("cache-control", "no-store");
    return reply.type("text/csv; charset=utf-8").send(csv);
  });
}
