import { type Entry, rewindOf } from "@dweomer/events";
import { setStage } from "../sample/stage";
import { openSqliteStore } from "../stores/sqlite";
import type { Store } from "../stores/store";
import { SPECTATOR, THE_DM, testWorld } from "../testing/world";
import { checkCommands, checkSecrets, checkViews } from "./checks";
import { startClient } from "./client";
import { type SimulatedNode, type Surroundings, startNode, TABLE } from "./node";
import { nextMove, seatParty } from "./script";
import { createWeather, HAZARDS, type Reached } from "./weather";

const MOVES = 24;
const STORM_MS = 1_200;
const BEAT_MS = 400;

/** One game on two nodes: a storm, then a calm in which everyone must catch up. It throws on a broken promise. */
export async function simulateSeed(store: Store, seed: number): Promise<{ log: Entry[]; reached: Reached }> {
  await store.remove(TABLE);
  const party = await seatParty(
    await setStage(testWorld(store), { id: TABLE, name: "Stormwatch", clock: 0, beganAt: 0 }),
  );
  const weather = createWeather(seed);
  const nodes: SimulatedNode[] = [];
  let made = 0;
  const surroundings: Surroundings = {
    weather,
    store,
    faults: [],
    newId: () => `made${++made}`,
    moved() {
      for (const node of nodes) weather.carry(() => void node.table.hear("moved"));
    },
  };
  nodes.push(startNode(surroundings), startNode(surroundings));
  const dm = startClient(surroundings, nodes, "dm", THE_DM);
  const players = Object.entries(party.seats).map(([name, seat]) =>
    startClient(surroundings, nodes, name, { role: "player", seat }),
  );
  const clients = [dm, ...players, startClient(surroundings, nodes, "spectator", SPECTATOR)];

  function beat(): void {
    for (const { table } of nodes) void table.beat();
  }
  for (let move = 0; move < MOVES; move++) {
    const client = weather.pick([dm, dm, ...players]);
    weather.after(weather.below(STORM_MS), () => client.send(nextMove(weather, party, client)));
  }
  for (let at = BEAT_MS; at < STORM_MS; at += BEAT_MS) weather.after(at, beat);
  weather.after(STORM_MS, weather.calm);
  await weather.run();
  weather.after(0, beat);
  await weather.run();

  if (surroundings.faults.length > 0) throw new Error("A node met a fault.", { cause: surroundings.faults[0] });
  const log = (await store.entries(TABLE, 0, await store.head(TABLE))).map((text) => JSON.parse(text) as Entry);
  checkCommands(log, clients);
  checkViews(log, clients);
  checkSecrets(clients);
  for (const entry of log) if (rewindOf(entry)) weather.note(entry.batch ? "amendment" : "rewind");
  return { log, reached: weather.reached };
}

/** Answers with how often each hazard was met. */
export async function simulate(first: number, count: number, passed?: (seed: number) => void): Promise<Reached> {
  const store = openSqliteStore(":memory:");
  const total: Reached = {};
  for (let seed = first; seed < first + count; seed++) {
    const { reached } = await simulateSeed(store, seed).catch((cause: Error) => {
      throw new Error(
        `Seed ${seed} failed. ${cause.message}\nRun it again: npm run simulate -- --from ${seed} --seeds 1`,
        { cause },
      );
    });
    for (const hazard of HAZARDS) total[hazard] = (total[hazard] ?? 0) + (reached[hazard] ?? 0);
    passed?.(seed);
  }
  await store.close();
  const missed = HAZARDS.filter((hazard) => !total[hazard]);
  // One seed by itself is a failure being played again, and proves nothing about the weather.
  if (missed.length > 0 && count !== 1)
    throw new Error(`No seed failed, but the run never reached: ${missed.join(", ")}.`);
  return total;
}
