import { Readable } from "node:stream";
import { isRefused, parse, type Refused, refuse, type Viewer } from "@dweomer/events";
import { recapMarkdown } from "@dweomer/rules";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { viewerOf } from "../access/keys";
import type { Head } from "../log/log";
import { sessionRecap } from "../reads/history";
import type { Services } from "../services/services";
import { exportTable } from "../table-file/export";
import { keyOf } from "./bearer";
import { numberIn } from "./numbers";
import { BASE, type Request, type Route } from "./reading";

interface Download {
  type: string;
  /** Follows the table's name. */
  ending: string;
  body: string | Readable;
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
export function downloadRoutes(app: FastifyInstance, { ports: { store }, registry, troubles }: Services): void {
  function download(
    path: string,
    make: (head: Head, viewer: Viewer, request: Request) => Promise<Download | Refused>,
  ): void {
    app.get<Route>(`${BASE}/${path}`, async (request, reply) => {
      const viewer = await viewerOf(store, request.params.table, keyOf(request));
      if (isRefused(viewer)) return viewer;
      return registry.table(request.params.table).read(async (head) => {
        const file = await make(head, viewer, request);
        if (isRefused(file)) return file;
        reply.type(`${file.type}; charset=utf-8`).header("cache-control", "no-store");
        reply.header("content-disposition", `attachment; filename="${fileNameOf(head.table.room.name)}${file.ending}"`);
        return file.body;
      });
    });
  }

  download("export", async (head, viewer) => {
    if (viewer.role !== "dm") return refuse("forbidden", "Only the DM can export the table.");
    // Otherwise the download would break off part of the way through, with no reason given.
    const trouble = await troubles.of(head.log.id);
    if (trouble?.kind === "damaged") return refuse("unavailable", trouble.message);
    const body = Readable.from(exportTable(head), { objectMode: false });
    return { type: "application/x-ndjson", ending: ".dweomer.jsonl", body };
  });

  download("sessions/:number/recap.md", async (head, viewer, request) => {
    const [number, asked] = [numberIn(request), parse(recapSchema, request.query)];
    if (isRefused(number)) return number;
    if (isRefused(asked)) return asked;
    if (asked.secrets && viewer.role !== "dm") return refuse("forbidden", "Only the DM can have a recap with secrets.");
    // A recap gets posted, so even the DM's is the party's version unless they ask.
    const recap = await sessionRecap(head, asked.secrets ? viewer : { role: "spectator" }, number);
    if (isRefused(recap)) return recap;
    const ending = `-session-${number}${asked.secrets ? "-with-secrets" : ""}.md`;
    return { type: "text/markdown", ending, body: recapMarkdown(recap, asked.secrets) };
  });
}
