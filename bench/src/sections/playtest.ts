import { isRefused } from "@dweomer/events";
import { EMPTY_TABLE } from "@dweomer/rules";
import { attemptSpell, MOST_ATTEMPTS, restedCaster } from "@dweomer/rules/history/playtest/day";
import { Sandbox } from "@dweomer/rules/history/playtest/sandbox";
import { seededDice } from "@dweomer/rules/history/playtest/seeded-dice";
import { pino } from "pino";
import { runHere } from "../../../apps/server/src/jobs/jobs";
import { startServer } from "../../../apps/server/src/server";
import { openSqliteStore } from "../../../apps/server/src/stores/sqlite";
import { importFile } from "../../../apps/server/src/testing/client";
import { fileOf, playCampaign } from "../campaign";
import { PARTY } from "../party";
import type { Plan } from "../plan";
import { scratchFolder } from "../processes";
import { type Target, targetTable } from "../report";
import { HOST_KEY, serveDweomer } from "../sides/dweomer";

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const SESSION_LINES = 300;

const WARM_UP_RUNS = 3;
const ABILITIES = { str: 10, dex: 10, con: 10, int: 18, wis: 10, cha: 10 };

interface Question {
  what: string;
  path: "balance" | "what-if";
  body: { system: string; runs: number };
}

/** Each rolls dice, since a system that rolls none is played only once. One is written in code, and one as a file. */
function questionsOf(runs: number): Question[] {
  const character = PARTY[0]?.character.toLowerCase();
  return ["spirit", "roll-to-cast"].flatMap((system) => [
    {
      what: `20 levels × ${runs} days of ${system}`,
      path: "balance" as const,
      body: { system, class: "wizard", abilities: ABILITIES, levels: LEVELS, runs },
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

/** Decides every casting of the days that `balance` counts. It leaves out the nights and the standard, to its own gain. */
function decideDays({ body: { system: id, runs } }: Question): void {
  const system = EMPTY_TABLE.systems.find((each) => each.id === id);
  if (!system) throw new Error(`There is no system "${id}".`);
  for (const level of LEVELS) {
    const rested = restedCaster({ table: EMPTY_TABLE, system }, { as: "wizard", level, abilities: ABILITIES });
    if (isRefused(rested)) throw new Error(rested.refusal.message);
    for (let run = 0; run < runs; run += 1) {
      const roll = seededDice(1, run);
      const day = new Sandbox(rested.table, rested.subject, ({ sides }) => roll(sides));
      let attempts = 0;
      while (attempts < MOST_ATTEMPTS && attemptSpell(day)) attempts += 1;
    }
  }
}

export async function playtest(plan: Plan): Promise<string[]> {
  const file = fileOf(playCampaign(SESSION_LINES));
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
  for (const question of questionsOf(WARM_UP_RUNS)) await Promise.all([askHere(question), askBuilt(question)]);

  // Each figure is the sum of thousands of commands, so one round is enough.
  const asked = [];
  for (const question of questionsOf(plan.runs)) {
    const onThreads = await askBuilt(question);
    const before = decidingMs();
    const { whole } = await askHere(question);
    asked.push({ question, onThreads, whole, deciding: decidingMs() - before });
  }
  await Promise.all([here.close(), built.stop()]);

  const waits = asked.map(({ question: { what }, onThreads: { rough, whole } }): Target => {
    return { what, unit: "ms", measured: rough, against: whole };
  });
  const costs = asked.map(({ question, whole, deciding }): Target => {
    const row = { what: question.what, unit: "ms", measured: whole, atMost: 2 };
    // A what-if decides all of its commands, while balance decides a casting once for all the days that repeat it.
    if (question.path === "what-if") return { ...row, against: deciding };
    const before = decidingMs();
    decideDays(question);
    return { ...row, against: decidingMs() - before };
  });
  return [
    "### Playtests",
    "One round, after a short one to warm up. The server runs inside the benchmark here, so that both sides run the same code. Only the calls of `decide` are timed on the bare side, and not the choosing of their commands.",
    targetTable("The whole request", "Bare `decide`", costs),
    "The built server, on its worker threads:",
    targetTable("First rough figures", "The whole request", waits),
  ];
}
