import { Readable } from "node:stream";
import { balanceQuestion, isRefused, type Progress, parse, type Refused, whatIfQuestion } from "@dweomer/events";
import type { FastifyInstance } from "fastify";
import type { z } from "zod";
import { balance, type Playtest, whatIf } from "../jobs/playtests";
import { refusalOfFault } from "../log/faults";
import type { Services } from "../services/services";
import { askerOf, readings } from "./reading";
import { FOR_A_FILE } from "./time-limits";

const NDJSON = "application/x-ndjson";
/** A chart that is redrawn any oftener only flickers. */
const LINE_GAP_MS = 150;

type Report = Progress<unknown> | Refused;

async function finalResult(first: Progress<unknown>, rest: AsyncIterable<Report>): Promise<unknown> {
  let last: Report = first;
  for await (const report of rest) last = report;
  return isRefused(last) ? last : last.result;
}

/** Balance and what-if. Each answers with its result or, if asked for NDJSON, with a line of progress now and then. */
export function playtestRoutes(app: FastifyInstance, services: Services): void {
  const { ports, scheduler } = services;
  // Compression would hold the lines back, and a long playtest on a busy server can outlast an ordinary request.
  const reading = readings(app, services, { compress: false, ...FOR_A_FILE });

  async function* linesOf(table: string, first: Report, rest: AsyncIterable<Report>): AsyncGenerator<string> {
    const lineOf = (report: Report): string => `${JSON.stringify(report)}\n`;
    let sentAt = ports.now();
    yield lineOf(first);
    try {
      for await (const report of rest) {
        if (!isRefused(report) && report.done < 1 && ports.now() - sentAt < LINE_GAP_MS) continue;
        sentAt = ports.now();
        yield lineOf(report);
      }
    } catch (error) {
      yield lineOf(refusalOfFault(ports, table, error));
    }
  }

  function route<Question>(path: string, schema: z.ZodType<Question>, playtest: Playtest<Question, unknown>): void {
    reading(
      "POST",
      path,
      ({ body }) => parse(schema, body),
      async (head, viewer, question, reply) => {
        const reports = playtest(scheduler.playtest(head, askerOf(viewer, reply)), question);
        // The first slice comes before the headers, so that a question that cannot be played gets its own status.
        const first: Report = (await reports.next()).value;
        if (isRefused(first)) return first;
        if (!reply.request.headers.accept?.includes(NDJSON)) return finalResult(first, reports);
        reply.type(`${NDJSON}; charset=utf-8`).header("cache-control", "no-store");
        return Readable.from(linesOf(head.log.id, first, reports), { objectMode: false });
      },
    );
  }

  route("balance", balanceQuestion, balance);
  route("what-if", whatIfQuestion, whatIf);
}
