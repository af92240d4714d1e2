import { setTimeout as sleep } from "node:timers/promises";
import type { Running } from "./processes";
import type { PlayedTable } from "./sides/side";

export const COMMANDS_PER_SECOND = 150;

export async function timeMs(act: () => unknown): Promise<number> {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

/** The time of each of several acts, one after the other. */
export async function timesMs(count: number, act: () => unknown): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push(await timeMs(act));
  return times;
}

/** Every table sends its next command as soon as its last has reached everyone. Returns each command's time. */
export async function flatOut(tables: PlayedTable[], seconds: number): Promise<number[]> {
  const until = performance.now() + seconds * 1000;
  const times: number[] = [];
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < until) times.push(await timeMs(table.play));
    }),
  );
  return times;
}

/** By count and not by time, so that a slow server's code is compiled as fully as a quick one's. */
export async function warmUp(tables: PlayedTable[], commandsEach: number): Promise<void> {
  await Promise.all(tables.map((table) => timesMs(commandsEach, table.play)));
}

/** The tables take turns on a fixed beat. A slow server does not slow the beat, so a stall counts against it in full. */
export async function paced(tables: PlayedTable[], seconds: number): Promise<number[]> {
  const began = performance.now();
  const pending = new Map<PlayedTable, Promise<unknown>>();
  const times: Promise<number>[] = [];
  for (let sent = 0; sent < seconds * COMMANDS_PER_SECOND; sent++) {
    const earlyMs = began + (sent * 1000) / COMMANDS_PER_SECOND - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
    const table = tables[sent % tables.length] as PlayedTable;
    const time = timeMs(() => Promise.resolve(pending.get(table)).then(table.play));
    pending.set(table, time);
    times.push(time);
  }
  return Promise.all(times);
}

/** The CPU that a server spends on each command of a load, in microseconds. */
export async function costOf(
  server: Running,
  load: () => Promise<number[]>,
): Promise<{ cpu: number; times: number[] }> {
  const before = await server.read();
  const times = await load();
  return { cpu: ((await server.read()).cpuMicroseconds - before.cpuMicroseconds) / times.length, times };
}
