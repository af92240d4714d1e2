import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS, type OpenedTable, type SearchPage } from "@dweomer/events";
import { importFile, request } from "../../../apps/server/src/testing/client";
import { fileOf, playCampaign } from "../campaign";
import { type CrowdedTable, importCrowd, playCrowd } from "../crowd";
import { interleave, median } from "../figures";
import { timeMs, timesMs } from "../pacing";
import type { Plan } from "../plan";
import { type Running, scratchFolder } from "../processes";
import { count, targetTable } from "../report";
import { HOST_KEY, openParty, serveDweomer } from "../sides/dweomer";
import { lookOn } from "../sides/onlooker";
import type { PlayedTable } from "../sides/side";

const WARM_UP_COMMANDS = 500;
const USUAL_COMMANDS = 200;
/** Short, so that no stall can fall between two commands. */
const PAUSE_MS = 5;

async function timesWhile(table: PlayedTable, goesOn: (played: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goesOn(times.length)) {
    times.push(await timeMs(table.play));
    await sleep(PAUSE_MS);
  }
  return times;
}

async function demandAll({ demands }: CrowdedTable): Promise<void> {
  await Promise.all(
    Object.entries(demands).map(async ([name, demand]) => {
      const refused = (await demand()).find(({ status }) => status !== 200);
      if (refused) throw new Error(`"${name}" was answered with status ${refused.status}.`);
    }),
  );
}

async function beside(plan: Plan): Promise<string> {
  const server = await serveDweomer({ profile: plan.profile });
  const crowded = await importCrowd(server.url, HOST_KEY, playCrowd(plan.crowded));
  // Without them, the server would build no updates for that table.
  const onlookers = await Promise.all(
    [crowded.keys.dm, crowded.keys.watch].map((key) =>
      lookOn({ url: server.url, table: crowded.table, key }, () => {}),
    ),
  );
  const other = await openParty([server]);
  await timesMs(WARM_UP_COMMANDS, other.play);
  const medianOf = await interleave(plan.rounds, [other], async () => {
    const usual = median(await timesWhile(other, (played) => played < USUAL_COMMANDS));
    let demanding = true;
    const demanded = demandAll(crowded).finally(() => {
      demanding = false;
    });
    const [times] = await Promise.all([timesWhile(other, () => demanding), demanded]);
    return { usual, slowest: Math.max(...times), middling: median(times) };
  });
  for (const each of [other, ...onlookers]) each.close();
  await server.stop();
  const compared = { unit: "ms", against: medianOf(other, "usual") };
  return targetTable("Meanwhile", "Usually", [
    { what: "Another table's slowest command", measured: medianOf(other, "slowest"), ...compared, atMost: 40 },
    { what: "Its median command", measured: medianOf(other, "middling"), ...compared },
  ]);
}

async function read<Answer>({ url }: Running, { table, keys }: OpenedTable, path: string): Promise<Answer> {
  const response = await request(`${url}/api/tables/${table}/${path}`, keys.watch);
  if (!response.ok) throw new Error(`${path} was answered ${await response.text()}`);
  return response.json();
}

/** A word that no line has, so that the search cannot stop early. */
async function searchAll(server: Running, table: OpenedTable): Promise<void> {
  for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before; ) {
    const page: SearchPage = await read(server, table, `search?text=basilisk&before=${before}`);
    ({ before } = page);
  }
}

async function pageThrough(server: Running, table: OpenedTable, length: number): Promise<void> {
  for (let after = 0; after < length; after += LIMITS.entriesPerPage)
    await read(server, table, `entries?after=${after}`);
}

async function searching(plan: Plan): Promise<string> {
  const data = scratchFolder();
  const importing = await serveDweomer({ data });
  const table = await importFile(importing.url, HOST_KEY, fileOf(playCampaign(plan.entries)));
  const first = await timeMs(() => searchAll(importing, table));
  await importing.stop();

  // A new process has nothing of the index in memory. It is given the newest lines first, as an open log would ask.
  const server = await serveDweomer({ data, profile: plan.profile });
  await read(server, table, `entries?after=${Math.max(0, plan.entries - 100)}`);
  const search = median(await timesMs(plan.rounds, () => searchAll(server, table)));
  const paging = await timeMs(() => pageThrough(server, table, plan.entries));
  await server.stop();
  const compared = { unit: "ms", against: paging };
  return targetTable("Searching", "Paging through", [
    { what: `${count(plan.entries)} lines`, measured: search, ...compared, atMost: 0.1 },
    { what: "The table's first search, which stores its index", measured: first, ...compared },
  ]);
}

export async function share(plan: Plan): Promise<string[]> {
  return ["### One table asks for everything", await beside(plan), "### Search", await searching(plan)];
}
