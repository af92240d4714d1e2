import { type Entry, rewindOf } from "@dweomer/events";
import { readEntry } from "../log/stored-entry";
import { openScriptedTable } from "../sample/scripted-table";
import { openSqliteStore } from "../stores/sqlite";
import type { Store } from "../stores/store";
import { SPECTATOR, THE_DM, testPorts } from "../testing/table";
import { checkCommands, checkSecrets, checkViews } from "./checks";
import { startClient } from "./client";
import { createFaultInjector, HAZARDS, type Reached } from "./fault-injector";
import { type SimulatedNode, type Surroundings, startNode, TABLE } from "./node";
import { replicate } from "./replicated-store";
import { nextMove, seatParty } from "./script";

const MOVES = 24;
const STORM_MS = 1_200;
const BEAT_MS = 400;
const LONGEST_CUT_MS = 200;

/** One game on two nodes: a storm, then a calm in which everyone must catch up. It throws on a broken promise. */
export async function simulateSeed(primary: Store, seed: number): Promise<{ log: Entry[]; reached: Reached }> {
  const injector = createFaultInjector(seed);
  const store = replicate(primary, TABLE, injector);
  await store.remove(TABLE);
  const party = await seatParty(
    await openScriptedTable(testPorts(store), { id: TABLE, name: "Stormwatch", clock: 0, beganAt: 0 }),
  );
  const nodes: SimulatedNode[] = [];
  let made = 0;
  const surroundings: Surroundings = {
    injector,
    store,
    faults: [],
    newId: () => `made${++made}`,
    moved() {
      for (const node of nodes) injector.carry(() => void node.table.hear("moved"));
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
  async function failOver(): Promise<void> {
    await store.failOver();
    for (const { table } of nodes) void table.hear("replaced");
  }
  injector.after(injector.below(STORM_MS - LONGEST_CUT_MS), () => {
    store.cutLink();
    injector.after(injector.below(LONGEST_CUT_MS), injector.pick([failOver, failOver, store.mendLink]));
  });
  for (let move = 0; move < MOVES; move++) {
    const client = injector.pick([dm, dm, ...players]);
    injector.after(injector.below(STORM_MS), () => client.send(nextMove(injector, party, client)));
  }
  for (let at = BEAT_MS; at < STORM_MS; at += BEAT_MS) injector.after(at, beat);
  injector.after(STORM_MS, injector.calm);
  await injector.run();
  injector.after(0, beat);
  await injector.run();

  if (surroundings.faults.length > 0) throw new Error("A node met a fault.", { cause: surroundings.faults[0] });
  const log = (await store.entries(TABLE, 0, await store.head(TABLE))).map((text, index) => readEntry(text, index + 1));
  checkCommands(log, clients);
  checkViews(log, clients);
  checkSecrets(clients);
  for (const entry of log) if (rewindOf(entry)) injector.note(entry.batch ? "amendment" : "rewind");
  return { log, reached: injector.reached };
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
  // One seed by itself is a failure being played again, and need not meet every hazard.
  if (missed.length > 0 && count !== 1)
    throw new Error(`No seed failed, but the run never reached: ${missed.join(", ")}.`);
  return total;
}
