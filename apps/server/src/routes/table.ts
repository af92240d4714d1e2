import {
  type Command,
  commandSchema,
  isRefused,
  LIMITS,
  type Me,
  parse,
  type Refused,
  refuse,
  type Viewer,
} from "@dweomer/events";
import * as field from "@dweomer/events/commands/fields";
import { forecast, rulebookOf, sheetOf, spellsOf } from "@dweomer/rules";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { holderOf, keyRingOf, viewerOf } from "../keys";
import type { Services } from "../services";
import { reckon } from "../table/faults";
import { entryPage, historyPage, viewAt } from "../table/history";
import type { Head } from "../table/log";
import { preview } from "../table/preview";
import { keyOf } from "./bearer";

type Route = { Params: { table: string; character: string } };
type Request = FastifyRequest<Route>;

const BASE = "/api/tables/:table";

const whole = z.coerce.number().int();
const momentSchema = z.strictObject({ at: whole.min(1).optional() });
const pageSchema = z.strictObject({
  after: whole.min(0).default(0),
  limit: whole.min(1).max(LIMITS.entriesPerPage).default(LIMITS.entriesPerPage),
});
const seatSchema = z.strictObject({ name: field.name });

const pageOf = ({ query }: Request): z.infer<typeof pageSchema> | Refused => parse(pageSchema, query);
const nothing = (): undefined => undefined;
const draftOf = ({ body }: Request): Command | Refused => parse(commandSchema, { ...(body as object), id: "draft" });

export function tableRoutes(app: FastifyInstance, { world: { store }, hall, submit }: Services): void {
  app.get<Route>(`${BASE}/me`, async (request) => {
    const holder = await holderOf(store, request.params.table, keyOf(request));
    if (isRefused(holder)) return holder;
    return hall.table(request.params.table).read(({ table }): Me => ({ name: table.room.name, ...holder }));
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
    return isRefused(seat) ? seat : hall.table(request.params.table).takeSeat(seat.name);
  });

  app.post<Route>(`${BASE}/commands`, async (request) => {
    const viewer = await viewerOf(store, request.params.table, keyOf(request));
    return isRefused(viewer) ? viewer : submit(request.params.table, viewer, request.body);
  });

  /** A route that changes nothing, for the DM, a player or a spectator. */
  function reading<Input>(
    method: "GET" | "POST",
    path: string,
    inputOf: (request: Request) => Input | Refused,
    read: (head: Head, viewer: Viewer, input: Input) => unknown,
  ): void {
    app.route<Route>({
      method,
      url: `${BASE}/${path}`,
      async handler(request) {
        const viewer = await viewerOf(store, request.params.table, keyOf(request));
        if (isRefused(viewer)) return viewer;
        const input = inputOf(request);
        return isRefused(input) ? input : hall.table(request.params.table).read((head) => read(head, viewer, input));
      },
    });
  }

  reading(
    "GET",
    "view",
    ({ query }) => parse(momentSchema, query),
    (head, viewer, { at }) => viewAt(head, viewer, at),
  );
  reading("GET", "entries", pageOf, entryPage);
  reading("GET", "history", pageOf, historyPage);
  reading("GET", "rulebook", nothing, ({ table }) => rulebookOf(table));
  reading("GET", "spells", nothing, ({ table }) => spellsOf(table));
  reading(
    "GET",
    "sheets/:character",
    ({ params }) => parse(field.characterId, params.character),
    ({ table }, viewer, character) => reckon(() => sheetOf(table, viewer, character)),
  );
  reading("POST", "forecast", draftOf, ({ table }, viewer, command) => reckon(() => forecast(table, viewer, command)));
  reading("POST", "preview", draftOf, preview);
}
