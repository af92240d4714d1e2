import { ErrorReply } from "redis";

/** Under any other value, Redis may forget a write that it has confirmed. */
const SAFE = {
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
  "maxmemory-policy": "noeviction",
};

export class UnsafeRedis extends Error {}

interface Instance {
  configGet(name: string): Promise<Record<string, string>>;
  info(): Promise<string>;
}

async function settingsOf(instance: Instance): Promise<Record<string, string | undefined>> {
  try {
    return Object.assign({}, ...(await Promise.all(Object.keys(SAFE).map((name) => instance.configGet(name)))));
  } catch (error) {
    if (!(error instanceof ErrorReply)) throw error;
    // Hosted services often forbid CONFIG. INFO still shows two of the settings.
    const info = await instance.info();
    const logging = info.match(/^aof_enabled:(\d)/m)?.[1];
    return {
      appendonly: logging && (logging === "1" ? "yes" : "no"),
      "maxmemory-policy": info.match(/^maxmemory_policy:(\S+)/m)?.[1],
    };
  }
}

/** Throws if a setting is unsafe. Answers with the names of those that it could not see. */
export async function checkSettings(instance: Instance): Promise<string[]> {
  const found = await settingsOf(instance);
  const changes = Object.entries(SAFE)
    .filter(([name, safe]) => (found[name] ?? safe) !== safe)
    .map(([name, safe]) => `${name} to ${safe} (it is ${found[name]})`);
  if (changes.length > 0) throw new UnsafeRedis(`This Redis could lose tables: set ${changes.join(", and ")}.`);
  return Object.keys(SAFE).filter((name) => found[name] === undefined);
}
