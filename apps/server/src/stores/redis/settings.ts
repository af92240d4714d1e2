import { ErrorReply } from "redis";
import type { Client } from "./link";
import { fieldOf, readReplication } from "./replication";

/** Under any other value, Redis may forget a write that it has confirmed. */
const SAFE = {
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
  "maxmemory-policy": "noeviction",
};

const FULL_COVERAGE = "cluster-require-full-coverage";
const MIN_REPLICAS = "min-replicas-to-write";

/** Its message goes on from "Redis at HOST". */
export class UnsafeRedis extends Error {}

async function settingsOf(client: Client, info: string): Promise<Record<string, string | undefined>> {
  try {
    return await client.configGet([...Object.keys(SAFE), FULL_COVERAGE, MIN_REPLICAS]);
  } catch (error) {
    if (!(error instanceof ErrorReply)) throw error;
    // Hosted services often forbid CONFIG. INFO still shows two of the settings.
    const logging = fieldOf(info, "aof_enabled");
    return {
      appendonly: logging && (logging === "1" ? "yes" : "no"),
      "maxmemory-policy": fieldOf(info, "maxmemory_policy"),
    };
  }
}

/** Throws if a setting is unsafe. Answers with warnings of those that it could not see, or that the host should weigh. */
export async function checkSettings(client: Client, info: string): Promise<string[]> {
  const found = await settingsOf(client, info);
  const changes = Object.entries(SAFE)
    .filter(([name, safe]) => (found[name] ?? safe) !== safe)
    .map(([name, safe]) => `${name} to ${safe} (it is ${found[name]})`);
  if (changes.length > 0) throw new UnsafeRedis(`could lose tables: set ${changes.join(", and ")}.`);

  const warnings: string[] = [];
  const unseen = Object.keys(SAFE).filter((name) => found[name] === undefined);
  if (unseen.length > 0) warnings.push(`Redis hides settings that decide if it loses data: ${unseen.join(", ")}.`);
  if (readReplication(info).online > 0 && found[MIN_REPLICAS] === "0") {
    warnings.push(`Set ${MIN_REPLICAS} to 1, or this primary will go on taking commands after it loses its replicas.`);
  }
  if (fieldOf(info, "cluster_enabled") === "1" && found[FULL_COVERAGE] === "yes") {
    warnings.push(`Set ${FULL_COVERAGE} to no, or one missing primary will stop every table.`);
  }
  return warnings;
}
