import { randomInt, randomUUID } from "node:crypto";
import type { TableKeys } from "@dweomer/events";
import { importFile, request } from "../../../apps/server/src/testing/client";
import { type Campaign, fileOf, playCampaign } from "../campaign";
import { interleave, median } from "../figures";
import { timeMs, timesMs } from "../pacing";
import type { Plan } from "../plan";
import { type Running, scratchFolder } from "../processes";
import { count, targetTable } from "../report";
import { HOST_KEY, playScript, serveDweomer } from "../sides/dweomer";
import { gather, join } from "../sides/sockets";

const SHORT = 1_000;
const SAMPLES = 25;

const ROWS = {
  command: "A command",
  join: "A join",
  coldLoad: "A cold load",
  rewind: "A rewind to a random moment",
  past: "A view of a random past moment",
};
type Row = keyof typeof ROWS;

interface Imported extends Omit<Campaign, "entries"> {
  table: string;
  length: number;
  /** The DM's, then the party's in order. */
  keys: [string, ...string[]];
}

async function ask<Answer>({ url }: Running, path: string, key: string): Promise<Answer> {
  const response = await request(`${url}/api/tables/${path}`, key);
  if (!response.ok) throw new Error(`${path} was answered ${await response.text()}`);
  return response.json();
}

async function importCampaign(data: string, length: number): Promise<Imported> {
  const campaign = playCampaign(length);
  const file = fileOf(campaign);
  const server = await serveDweomer({ data });
  const { table, keys } = await importFile(server.url, HOST_KEY, file);
  const { seats } = await ask<TableKeys & { seats: Record<string, string> }>(server, `${table}/keys`, keys.dm);
  await server.stop();
  const players = Object.entries(seats)
    .toSorted()
    .map(([, key]) => key);
  return { script: campaign.script, rests: campaign.rests, table, length, keys: [keys.dm, ...players] };
}

/** It ends on a whole script after a rewind, so that the next cold load has as much to fold in either log. */
async function exercise(
  server: Running,
  { table, length, keys, rests, script }: Imported,
): Promise<Record<Row, number>> {
  const { url } = server;
  const [key] = keys;
  const typical = async (act: () => unknown): Promise<number> => median(await timesMs(SAMPLES, act));
  const coldLoad = await timeMs(() => ask(server, `${table}/view`, key));
  const joining = await typical(async () => (await join({ url, table, key })).socket.close());
  const past = await typical(() => ask(server, `${table}/view?at=${randomInt(length) + 1}`, key));
  const audience = await gather(keys.map((each) => ({ url, table, key: each })));
  const rewind = await typical(() =>
    audience.send(0, { id: randomUUID(), type: "rewind", to: rests[randomInt(rests.length)] }),
  );
  const command = median(await timesMs(script.length, playScript(audience, script).play));
  audience.close();
  return { command, join: joining, coldLoad, rewind, past };
}

export async function history(plan: Plan): Promise<string[]> {
  const data = scratchFolder();
  const long = await importCampaign(data, plan.entries);
  const short = await importCampaign(data, SHORT);
  const warmUp = await importCampaign(data, SHORT);
  const medianOf = await interleave(plan.rounds, [long, short], async (imported) => {
    // A new process has never seen the table. A third table warms its code first.
    const server = await serveDweomer({ data, profile: plan.profile });
    await exercise(server, warmUp);
    const figures = await exercise(server, imported);
    await server.stop();
    return figures;
  });
  return [
    "### A long log",
    targetTable(
      `${count(plan.entries)} entries`,
      `${count(SHORT)} entries`,
      (Object.keys(ROWS) as Row[]).map((row) => ({
        what: ROWS[row],
        unit: "ms",
        measured: medianOf(long, row),
        against: medianOf(short, row),
        atMost: 1.5,
      })),
    ),
  ];
}
