import { interleave, median } from "../figures";
import { timesMs } from "../pacing";
import type { Plan } from "../plan";
import { count, targetTable } from "../report";
import { startDweomer } from "../sides/dweomer";
import { startRelay } from "../sides/rivals";

/** One whole script. */
const COMMANDS_PER_ROUND = 38;

export async function spectators(plan: Plan): Promise<string[]> {
  const dweomer = await startDweomer(plan);
  const relay = await startRelay();
  const refereed = await dweomer.openTable(plan.spectators);
  const relayed = await relay.openTable(plan.spectators);
  const medianOf = await interleave(plan.rounds, [refereed, relayed], async ({ play }) => ({
    ms: median(await timesMs(COMMANDS_PER_ROUND, play)),
  }));
  await Promise.all([dweomer.server.stop(), relay.server.stop()]);
  return [
    `### One table with ${count(plan.spectators)} spectators`,
    "One process holds every spectator. Each takes the whole update, and reads only its seq.",
    targetTable("Dweomer", "Relay", [
      {
        what: "Time to the last",
        unit: "ms",
        measured: medianOf(refereed, "ms"),
        against: medianOf(relayed, "ms"),
        atMost: 1.25,
      },
    ]),
  ];
}
