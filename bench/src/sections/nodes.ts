import { spawn } from "node:child_process";
import { freePort } from "../../../apps/server/src/testing/process";
import { interleave } from "../figures";
import { COMMANDS_PER_SECOND, costOf, paced, warmUp } from "../pacing";
import type { Plan } from "../plan";
import { type Running, scratchFolder, whenReady } from "../processes";
import { targetTable } from "../report";
import { openParty, serveDweomer } from "../sides/dweomer";
import { inBatches, type PlayedTable } from "../sides/side";

/** "Flat" is taken to within the noise between two loads. */
const FLAT = 1.1;
const WARM_UP_COMMANDS = 30;

/** Each node, with the tables that bring it its share of the commands. */
type Fleet = { node: Running; tables: PlayedTable[] }[];

export async function nodes({ rounds, seconds, tables, profile }: Plan): Promise<string[]> {
  const stops: (() => unknown)[] = [];

  async function startFleet(size: number, clients: "together" | "split"): Promise<Fleet> {
    const port = await freePort();
    const safe = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];
    const redis = spawn("redis-server", [
      "--bind",
      "127.0.0.1",
      "--port",
      `${port}`,
      "--dir",
      scratchFolder(),
      ...safe,
    ]);
    await whenReady(redis, /Ready to accept connections/);
    const all = await inBatches(size, () => serveDweomer({ redis: `redis://127.0.0.1:${port}`, profile }));
    stops.push(...all.map(({ stop }) => stop), () => redis.kill());
    return Promise.all(
      all.map(async (node) => {
        const serving = clients === "split" ? [node, ...all.filter((other) => other !== node)] : [node];
        return { node, tables: await inBatches(tables, () => openParty(serving)) };
      }),
    );
  }

  const one = await startFleet(1, "together");
  const two = await startFleet(2, "together");
  const split = await startFleet(2, "split");
  for (const share of [...one, ...two, ...split]) await warmUp(share.tables, WARM_UP_COMMANDS);
  const medianOf = await interleave(rounds, [one, two, split], async (fleet) => {
    const costs = await Promise.all(fleet.map((share) => costOf(share.node, () => paced(share.tables, seconds / 2))));
    return { cpu: costs.reduce((sum, { cpu }) => sum + cpu, 0) / costs.length };
  });
  for (const stop of stops) await stop();

  const alone = { unit: "µs", against: medianOf(one, "cpu") };
  return [
    "### Nodes on Redis",
    `Each node adds ${tables} tables and ${COMMANDS_PER_SECOND} commands a second. The figure is a node's CPU for each ` +
      "command of its share, without Redis's own.",
    targetTable("2 nodes", "1 node", [
      { ...alone, what: "A table's clients share a node", measured: medianOf(two, "cpu"), atMost: FLAT },
      { ...alone, what: "Every table has clients on both nodes", measured: medianOf(split, "cpu") },
    ]),
  ];
}
