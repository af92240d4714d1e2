import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A port on loopback that forwards to a Redis, for as long as the test lasts. */
export interface Relay {
  port: number;
  url: string;
  /** Where new connections go. Those that are open stay where they are. */
  target: number;
  /** While set, all that passes between a replica and its primary is dropped, and neither is told. */
  cutsReplication: boolean;
}

export async function startRelay(target: number): Promise<Relay> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: relay.target, host: "127.0.0.1", noDelay: true });
    let isReplica = false;
    near.on("data", (data) => {
      isReplica ||= data.includes("REPLCONF");
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on("data", (data) => (isReplica && relay.cutsReplication) || to.write(data));
      from.on("error", () => undefined).on("close", () => to.end());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const relay: Relay = { port, url: `redis://127.0.0.1:${port}`, target, cutsReplication: false };
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return relay;
}
