import { createClient, createCluster } from "redis";
import { checkSettings } from "./settings";

export const CHANNEL = "dweomer:news";

const DIAL_MS = 10_000;

/** One connection to Redis, or one to each primary of a cluster. It is never mended, only replaced. */
export interface RedisClient {
  /** The key chooses the primary. */
  send(key: string, command: string[]): Promise<unknown>;
  /** Where a cluster can be found again if the node in the URL is gone. */
  primaries: string[];
  unseenSettings: string[];
  hangUp(): void;
}

export interface Listeners {
  hear(message: string): void;
  broke(error: unknown): void;
}

export async function dial(url: string, known: string[], { hear, broke }: Listeners): Promise<RedisClient> {
  const opened: { destroy(): void; isOpen: boolean }[] = [];
  const { protocol, username, password } = new URL(url);
  const once = { reconnectStrategy: false } as const;

  function hangUp(): void {
    for (const client of opened) if (client.isOpen) client.destroy();
  }

  async function single(): Promise<RedisClient> {
    const client = createClient({ url, socket: once, commandOptions: { timeout: undefined } }).on("error", broke);
    opened.push(client);
    await client.connect();
    if ((await client.info("cluster")).includes("cluster_enabled:1")) {
      client.destroy();
      return cluster();
    }
    const unseenSettings = await checkSettings(client);
    await client.subscribe(CHANNEL, hear);
    return { send: (_key, command) => client.sendCommand(command), primaries: [], unseenSettings, hangUp };
  }

  async function cluster(): Promise<RedisClient> {
    const client = createCluster({
      rootNodes: [url, ...known.map((address) => `${protocol}//${address}`)].map((root) => ({ url: root })),
      commandOptions: { timeout: undefined },
      // Left to connect to all primaries at once, it abandons the others' connections when one fails.
      minimizeConnections: true,
      defaults: {
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        socket: protocol === "rediss:" ? { ...once, tls: true } : once,
      },
    });
    // A root that is gone is no fault so long as another answers, and `connect` rejects if none does.
    opened.push(client.on("error", () => undefined));
    await client.connect();
    client.on("error", broke).on("node-error", broke);
    const unseen: string[] = [];
    for (const node of client.masters) unseen.push(...(await checkSettings(await client.nodeClient(node))));
    await client.subscribe(CHANNEL, hear);
    return {
      send: (key, command) => client.sendCommand(key, false, command),
      primaries: client.masters.map(({ address }) => address),
      unseenSettings: [...new Set(unseen)],
      hangUp,
    };
  }

  const { promise, cancel } = deadline(DIAL_MS);
  try {
    return await Promise.race([known.length > 0 ? cluster() : single(), promise]);
  } catch (error) {
    hangUp();
    throw error;
  } finally {
    cancel();
  }
}

function deadline(limitMs: number): { promise: Promise<never>; cancel(): void } {
  let timer: NodeJS.Timeout;
  const promise = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error("It did not answer")), limitMs);
  });
  return { promise, cancel: () => clearTimeout(timer) };
}
