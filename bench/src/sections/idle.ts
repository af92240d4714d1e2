import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { batchOf } from "../../../apps/server/src/log/log";
import { openSqliteStore } from "../../../apps/server/src/stores/sqlite";
import { playCampaign } from "../campaign";
import { interleave } from "../figures";
import type { Plan } from "../plan";
import { scratchFolder } from "../processes";
import { count, targetTable } from "../report";
import { serveDweomer } from "../sides/dweomer";
import { inBatches } from "../sides/side";

const FEW = 10;
const ENTRIES_PER_TABLE = 20;
/** "No more" is taken to within the noise between two starts. */
const NO_MORE = 1.1;

async function folderOf(tables: number): Promise<string> {
  const folder = scratchFolder();
  const store = openSqliteStore(join(folder, "dweomer.db"));
  const batch = batchOf(playCampaign(ENTRIES_PER_TABLE).entries);
  await inBatches(tables, (index) =>
    store.append(randomUUID(), 0, {
      ...batch,
      grants: [{ key: randomUUID(), holder: { role: "dm" } }],
      listing: { name: `Table ${index}`, openedAt: Date.now() },
    }),
  );
  await store.close();
  return folder;
}

async function start(data: string): Promise<{ ms: number; megabytes: number }> {
  const began = performance.now();
  const server = await serveDweomer({ data });
  const health = await fetch(`${server.url}/healthz`);
  if (!health.ok) throw new Error(`/healthz answered ${health.status}.`);
  const ms = performance.now() - began;
  await sleep(200);
  const megabytes = (await server.read()).residentBytes / 1e6;
  await server.stop();
  return { ms, megabytes };
}

export async function idle(plan: Plan): Promise<string[]> {
  const many = await folderOf(plan.idle);
  const few = await folderOf(FEW);
  const medianOf = await interleave(plan.rounds, [many, few], start);
  return [
    "### Idle tables",
    targetTable(`${count(plan.idle)} tables`, `${FEW} tables`, [
      {
        what: "Start-up time",
        unit: "ms",
        measured: medianOf(many, "ms"),
        against: medianOf(few, "ms"),
        atMost: NO_MORE,
      },
      {
        what: "Resident memory",
        unit: "MB",
        measured: medianOf(many, "megabytes"),
        against: medianOf(few, "megabytes"),
        atMost: NO_MORE,
      },
    ]),
  ];
}
