import { isIP } from "node:net";
import { createClient } from "redis";

const ANSWER_MS = 3_000;
/** How many times over that wait is granted while something bulky is in flight. */
const BULKY_WAITS = 10;

function newClient(url: string) {
  const { protocol, hostname } = new URL(url);
  // The client sends no server name unless it is given one, and TLS does not allow an address as a name.
  const servername = isIP(hostname.replace(/^\[|\]$/g, "")) ? undefined : hostname;
  const socket = { reconnectStrategy: false } as const;
  return createClient({
    url,
    socket: protocol === "rediss:" ? { ...socket, tls: true, servername } : socket,
    commandOptions: { timeout: undefined },
    // A client that moved to another server by itself would skip the checks on a new primary.
    maintNotifications: "disabled",
  });
}

export type Client = ReturnType<typeof newClient>;

/** Clients of one Redis server, which fail together. A link is never mended, only replaced. */
export interface Link {
  openClient(): Promise<Client>;
  /** Waits for a reply, and closes the link if none comes in time. A client would wait for ever on a silent server. */
  watch<Reply>(reply: Promise<Reply>, bulky?: boolean): Promise<Reply>;
  isOpen(): boolean;
  /** Every reply that is still awaited rejects with the reason. */
  close(reason?: unknown): void;
}

export function openLink(url: string, onClosed?: (reason: unknown) => void): Link {
  const clients: Client[] = [];
  const awaited = new Set<{ bulky: boolean; reject(reason: unknown): void }>();
  let closed: { reason: unknown } | undefined;

  function close(reason?: unknown): void {
    if (closed) return;
    closed = { reason };
    for (const { reject } of awaited) reject(reason);
    for (const client of clients) if (client.isOpen) client.destroy();
    onClosed?.(reason);
  }

  function watch<Reply>(reply: Promise<Reply>, bulky: boolean = false): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const waiting = { bulky, reject };
      let waits = 0;
      awaited.add(waiting);
      // The immediate lets in a reply that arrived while this process was busy.
      const timer = setInterval(setImmediate, ANSWER_MS, () => {
        const isExcused = ++waits < BULKY_WAITS && [...awaited].some((each) => each.bulky);
        if (awaited.has(waiting) && !isExcused) close(new Error("It did not answer in time"));
      });
      reply.then(resolve, reject).finally(() => {
        clearInterval(timer);
        awaited.delete(waiting);
      });
    });
  }

  return {
    watch,
    close,
    isOpen: () => !closed,
    async openClient() {
      if (closed) throw closed.reason;
      const client = newClient(url).on("error", close);
      clients.push(client);
      await watch(client.connect());
      return client;
    },
  };
}
