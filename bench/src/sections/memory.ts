import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../figures";
import type { Plan } from "../plan";
import { count, targetTable } from "../report";
import { SPELLS_OPEN } from "../script";
import { startDweomer } from "../sides/dweomer";
import { startRelay } from "../sides/rivals";
import { CLIENTS_PER_TABLE, inBatches, type Side } from "../sides/side";

/** Filling a server is slow, so it is done once. Each round plays a command at every table, and then reads the memory. */
async function residentMegabytes({ server, openTable }: Side, { live, rounds }: Plan): Promise<number> {
  const tables = await inBatches(live, () => openTable());
  const readings: number[] = [];
  while (readings.length < rounds) {
    await inBatches(live, async (index) => tables[index]?.play());
    await sleep(200);
    readings.push((await server.read()).residentBytes / 1e6);
  }
  await server.stop();
  return median(readings);
}

export async function memory(plan: Plan): Promise<string[]> {
  const measured = await residentMegabytes(await startDweomer(plan, SPELLS_OPEN), plan);
  const against = await residentMegabytes(await startRelay(), plan);
  return [
    `### ${count(plan.live)} live tables and ${count(plan.live * CLIENTS_PER_TABLE)} sockets`,
    targetTable("Dweomer", "Relay", [{ what: "Resident memory", unit: "MB", measured, against, atMost: 2.5 }]),
  ];
}
