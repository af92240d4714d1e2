import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { type Entry, endsBatch, rewindOf, type View } from "@dweomer/events";
import { applyEntry, audienceOf, EMPTY_TABLE, type Table, viewsOf } from "@dweomer/rules";

import type { SimulatedClient } from "./client";
import { SECRETS } from "./script";

export function checkCommands(log: Entry[], clients: SimulatedClient[]): void {
  const landed = new Map<string, number>();
  for (const { seq, command, copy, batch } of log) {
    if (!command || copy) continue;
    ok(!landed.has(command.id), `Command ${command.id} is in the log twice.`);
    landed.set(command.id, batch?.last ?? seq);
  }
  for (const { id, seq } of clients.flatMap(({ acknowledged }) => acknowledged)) {
    equal(landed.get(id), seq, `Command ${id} was acknowledged as entry ${seq}, and is not there.`);
  }
}

/** Holds every view that a client ever had against a plain fold of the log as it is read back, which uses no snapshot and no patch. */
export function checkViews(log: Entry[], clients: SimulatedClient[]): void {
  const tables: Table[] = [EMPTY_TABLE];
  for (const entry of log) {
    const rewind = rewindOf(entry);
    tables.push(applyEntry(tables.at(-1) ?? EMPTY_TABLE, entry, rewind && tables[rewind.to]?.game).after);
  }
  const truths = { dm: new Map<number, View>(), party: new Map<number, View>() };
  for (const { name, viewer, views } of clients) {
    const audience = audienceOf(viewer);
    equal(views.at(-1)?.seq, log.length, `${name} did not end at the head of the log.`);
    for (const view of views) {
      const [entry, table] = [log[view.seq - 1], tables[view.seq]];
      ok(entry && table && endsBatch(entry), `${name} was shown entry ${view.seq}, where the log does not stop.`);
      const truth = truths[audience].get(view.seq) ?? JSON.parse(JSON.stringify(viewsOf(table, audience).view));
      truths[audience].set(view.seq, truth);
      deepStrictEqual(view, truth, `${name}'s view at entry ${view.seq} is not what the log adds up to.`);
    }
  }
}

export function checkSecrets(clients: SimulatedClient[]): void {
  for (const { name, heard } of clients) {
    for (const [secret, keepers] of Object.entries(SECRETS)) {
      ok(keepers.includes(name) || !heard.some((text) => text.includes(secret)), `${name} was sent "${secret}".`);
    }
  }
}
