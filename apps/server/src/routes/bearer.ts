import type { FastifyRequest } from "fastify";

/** The key that a request carries, or "" if it has none. */
export function keyOf(request: FastifyRequest): string {
  return request.headers.authorization?.match(/^Bearer +(.+)$/i)?.[1] ?? "";
}
