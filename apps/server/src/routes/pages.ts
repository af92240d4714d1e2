import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";

const PAGES = { "/": "index.html", "/t/:table": "t.html" };

/** Next's own inline scripts are let in by their hashes. Nothing is upgraded to https, which a home network lacks. */
function policyFor(html: string): string {
  const hashes = [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].flatMap(([, script]) =>
    script ? [`'sha256-${createHash("sha256").update(script).digest("base64")}'`] : [],
  );
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(" "),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Serves the web app's static export. */
export function pageRoutes(app: FastifyInstance, folder: string): void {
  for (const [path, file] of Object.entries(PAGES)) {
    app.get(path, async (_request, reply) => {
      const html = await readFile(join(folder, file), "utf8");
      reply.headers({ "content-security-policy": policyFor(html), "cache-control": "no-cache" });
      return reply.type("text/html; charset=utf-8").send(html);
    });
  }
  app.register(fastifyStatic, { root: folder, index: false, allowedPath: (path) => !path.endsWith(".html") });
  // These have a hash of their contents in their names.
  app.register(fastifyStatic, {
    root: join(folder, "_next/static"),
    prefix: "/_next/static/",
    decorateReply: false,
    immutable: true,
    maxAge: "1y",
  });
}
