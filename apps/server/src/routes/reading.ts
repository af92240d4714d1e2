import { type Command, commandSchema, isRefused, parse, type Refused, type Viewer } from "@dweomer/events";
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from "fastify";
import { viewerOf } from "../access/keys";
import type { Body, ReadInput, ReadName } from "../jobs/jobs";
import type { Asker } from "../jobs/scheduler";
import type { Head } from "../log/log";
import type { Services } from "../services/services";
import { keyOf } from "./bearer";

export type Route = { Params: { table: string; character: string; encounter: string; system: string } };
export type Request = FastifyRequest<Route>;

export const BASE = "/api/tables/:table";

export const nothing = (): undefined => undefined;
export const draftOf = ({ body }: Request): Command | Refused =>
  parse(commandSchema, { ...(body as object), id: "draft" });

/** Adds a route that changes nothing, for the DM, a player or a spectator. */
type Reading = <Input>(
  method: "GET" | "POST",
  path: string,
  inputOf: (request: Request) => Input | Refused,
  read: (head: Head, viewer: Viewer, input: Input, reply: FastifyReply) => unknown,
) => void;

export function readings(
  app: FastifyInstance,
  { ports: { store }, registry }: Services,
  options: RouteShorthandOptions = {},
): Reading {
  return (method, path, inputOf, read) =>
    app.route<Route>({
      ...options,
      method,
      url: `${BASE}/${path}`,
      async handler(request, reply) {
        const viewer = await viewerOf(store, request.params.table, keyOf(request));
        if (isRefused(viewer)) return viewer;
        const input = inputOf(request);
        return isRefused(input)
          ? input
          : registry.table(request.params.table).read((head) => read(head, viewer, input, reply));
      },
    });
}

export function askerOf(viewer: Viewer, reply: FastifyReply): Asker {
  return { viewer, isGone: () => reply.sent || reply.raw.destroyed };
}

type Read<Name extends ReadName> = (
  head: Head,
  viewer: Viewer,
  input: ReadInput<Name>,
  reply: FastifyReply,
) => Promise<Body>;

/** A read that waits for its table's turn. */
export function inTurn<Name extends ReadName>(
  { scheduler }: Services,
  name: Name,
  type = "application/json",
): Read<Name> {
  return async (head, viewer, input, reply) => {
    const body = await scheduler.read(name, head, askerOf(viewer, reply), input);
    if (!isRefused(body)) reply.type(`${type}; charset=utf-8`).header("cache-control", "no-store");
    return body;
  };
}
