import { Sandbox } from "@dweomer/rules/history/playtest/sandbox";
import { pino } from "pino";
import { runHere } from "../../../apps/server/src/jobs/jobs";
import { startServer } from "../../../apps/server/src/server";
import { openSqliteStore } from "../../../apps/server/src/stores/sqlite";
import { importFile } from "../../../apps/server/src/testing/client";
import { fileOf, playCampaign } from "../campaign";
import { interleave } from "../figures";
import { PARTY } from "../party";
import type { Plan } from "../plan";
import { scratchFolder } from "../processes";
import { type Target, targetTable } from "../report";
import { HOST_KEY, serveDweomer } from "../sides/dweomer";

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const SESSION_LINES = 300;

interface Question {
  what: string;
  path: "balance" | "what-if";
  body: object;
}

/** Each rolls dice, since a system that rolls none is played only once. One is written in code, and one as a file. */
function questionsOf(runs: number): Question[] {
  const character = PARTY[0]?.character.toLowerCase();
  return ["spirit", "roll-to-cast"].flatMap((system) => [
    {
      what: `20 levels × ${runs} days of ${system}`,
      path: "balance" as const,
      body: { system, class: "wizard", abilities: { int: 18 }, levels: LEVELS, runs },
    },
    {
      what: `${runs} runs of a ${SESSION_LINES}-line session under ${system}`,
      path: "what-if" as const,
      body: { system, character, runs },
    },
  ]);
}

type Ask = (question: Question) => Promise<{ rough: number; whole: number }>;

/** Gives what times a question, to the first line that has every level and to the last line. */
async function askerAt(url: string, hostKey: string, file: string): Promise<Ask> {
  const { table, keys } = await importFile(url, hostKey, file);
  const headers = {
    authorization: `Bearer ${keys.dm}`,
    "content-type": "application/json",
    accept: "application/x-ndjson",
  };
  return async ({ path, body }) => {
    const began = performance.now();
    const response = await fetch(`${url}/api/tables/${table}/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    let [text, rough] = ["", 0];
    for await (const piece of response.body as unknown as AsyncIterable<Uint8Array>) {
      text += Buffer.from(piece);
      if (!rough && (path === "what-if" || text.includes(`"level":${LEVELS.length},`)))
        rough = performance.now() - began;
    }
    const whole = performance.now() - began;
    if (!text.includes('{"done":1,')) throw new Error(`${path} was answered ${text.slice(-300)}`);
    return { rough, whole };
  };
}

/** Gives the time that this process has so far spent deciding a playtest's commands. */
function timeDeciding(): () => number {
  const { send } = Sandbox.prototype;
  let spentMs = 0;
  Sandbox.prototype.send = function (draft) {
    const began = performance.now();
    const refused = send.call(this, draft);
    spentMs += performance.now() - began;
    return refused;
  };
  return () => spentMs;
}

export async function playtest(plan: Plan): Promise<string[]> {
  const file = fileOf(playCampaign(SESSION_LINES));
  const questions = questionsOf(plan.runs);
  const decidingMs = timeDeciding();
  const here = await startServer(
    { port: 0, lan: false, openHouse: false, rateLimit: 0 },
    {
      store: openSqliteStore(":memory:"),
      webFolder: scratchFolder(),
      logger: pino({ level: "silent" }),
      runJob: runHere,
    },
  );
  const built = await serveDweomer({ profile: plan.profile });
  const askHere = await askerAt(`http://127.0.0.1:${here.port}`, here.hostKey, file);
  const askBuilt = await askerAt(built.url, HOST_KEY, file);
  const medianOf = await interleave(plan.rounds, questions, async (question) => {
    const before = decidingMs();
    const { whole: request } = await askHere(question);
    return { request, deciding: decidingMs() - before, ...(await askBuilt(question)) };
  });
  await Promise.all([here.close(), built.stop()]);

  const rowsOf = (measured: "request" | "rough", against: "deciding" | "whole", atMost?: number): Target[] =>
    questions.map((each) => ({
      what: each.what,
      unit: "ms",
      measured: medianOf(each, measured),
      against: medianOf(each, against),
      atMost,
    }));
  return [
    "### Playtests",
    "The server runs inside the benchmark here, so that the time within `decide` can be taken from the same request.",
    targetTable("The whole request", "Within `decide`", rowsOf("request", "deciding", 2)),
    "The built server, on its worker threads:",
    targetTable("First rough figures", "The whole request", rowsOf("rough", "whole")),
  ];
}
