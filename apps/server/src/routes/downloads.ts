import { Readable } from "node:stream";
import { isRefused, parse, type Refused, refuse } from "@dweomer/events";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { viewerOf } from "../access/keys";
import type { Asker } from "../jobs/scheduler";
import type { Head } from "../log/log";
import type { Services } from "../services/services";
import { exportTable } from "../table-file/export";
import { keyOf } from "./bearer";
import { numberIn } from "./numbers";
import { askerOf, BASE, type Request, type Route } from "./reading";
import { FOR_A_FILE } from "./time-limits";

interface Download {
  type: string;
  /** Follows the table's name. */
  ending: string;
  body: Uint8Array | Readable;
}

const recapSchema = z.object({ secrets: z.stringbool().default(false) });

/** Only letters and digits of a table's name go into a header. */
function fileNameOf(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("-") ?? "table";
}

/** The routes that answer with a file. */
export function downloadRoutes(
  app: FastifyInstance,
  { ports: { store }, registry, scheduler, troubles }: Services,
): void {
  function download(
    path: string,
    make: (head: Head, asker: Asker, request: Request) => Promise<Download | Refused>,
  ): void {
    app.get<Route>(`${BASE}/${path}`, FOR_A_FILE, async (request, reply) => {
      const viewer = await viewerOf(store, request.params.table, keyOf(request));
      if (isRefused(viewer)) return viewer;
      return registry.table(request.params.table).read(async (head) => {
        const file = await make(head, askerOf(viewer, reply), request);
        if (isRefused(file)) return file;
        reply.type(`${file.type}; charset=utf-8`).header("cache-control", "no-store");
        reply.header("content-disposition", `attachment; filename="${fileNameOf(head.table.room.name)}${file.ending}"`);
        return file.body;
      });
    });
  }

  download("export", async (head, asker) => {
    if (asker.viewer.role !== "dm") return refuse("forbidden", "Only the DM can export the table.");
    // Otherwise the download would break off part of the way through, with no reason given.
    const trouble = await troubles.of(head.log.id);
    if (trouble?.kind === "damaged") return refuse("unavailable", trouble.message);
    const body = Readable.from(exportTable(head, scheduler.exportPart(asker)), { objectMode: false });
    return { type: "application/x-ndjson", ending: ".dweomer.jsonl", body };
  });

  download("sessions/:number/recap.md", async (head, asker, request) => {
    const [number, asked] = [numberIn(request), parse(recapSchema, request.query)];
    if (isRefused(number)) return number;
    if (isRefused(asked)) return asked;
    const body = await scheduler.read("recapFile", head, asker, { number, ...asked });
    if (isRefused(body)) return body;
    const ending = `-session-${number}${asked.secrets ? "-with-secrets" : ""}.md`;
    return { type: "text/markdown", ending, body };
  });
}
