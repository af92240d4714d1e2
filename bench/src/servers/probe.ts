// Loaded into every server under test, so that all are measured in the same way, from inside and on any system.
import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";

export interface Reading {
  /** User and system time, over all threads. */
  cpuMicroseconds: number;
  residentBytes: number;
  /** To the connections that are open now. */
  sentBytes: number;
}

const sockets = new Set<Socket>();

subscribe("net.server.socket", (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.once("close", () => sockets.delete(socket)));
});

process.on("message", () => {
  const { user, system } = process.cpuUsage();
  const sentBytes = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, 0);
  process.send?.({
    cpuMicroseconds: user + system,
    residentBytes: process.memoryUsage.rss(),
    sentBytes,
  } satisfies Reading);
});

// Leaving by `exit` writes any CPU profile, and no server outlives a benchmark that was killed.
process.on("disconnect", () => process.exit());
