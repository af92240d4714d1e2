import type { ClientMessages, ServerMessages } from "@dweomer/events";
import { PROTOCOL_VERSION } from "@dweomer/events/protocol";
import { SHORTHAND_VERSION } from "@dweomer/events/shorthand";
import { io, type Socket } from "socket.io-client";
import { SHORTHAND_PARSER } from "./shorthand-parser";

/** A WebSocket comes first, since polling needs a proxy that keeps each client on one node. */
const WEBSOCKET_FIRST = { transports: ["websocket", "polling"], timeoutMs: 4_000 };
/** This try is the patient one, so that a slow line gets through. It upgrades later if it can. */
const POLLING_FIRST = { transports: ["polling", "websocket"], timeoutMs: 12_000 };

/**
 * Socket.IO tries the next transport when one fails, but not when one hangs, as an upgrade does behind some proxies. So
 * each try that does not connect is followed by one in the other order.
 */
export function createSocket(
  table: string,
  key: string,
  watched: () => string[],
): Socket<ServerMessages, ClientMessages> {
  let order = WEBSOCKET_FIRST;
  let worked = false;
  const socket = io({
    auth: (send) => send({ table, key, protocol: PROTOCOL_VERSION, shorthand: SHORTHAND_VERSION, watch: watched() }),
    parser: SHORTHAND_PARSER,
    transports: order.transports,
    timeout: order.timeoutMs,
    tryAllTransports: true,
    autoConnect: false,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3_000,
  });
  socket.on("connect", () => {
    worked = true;
  });
  socket.io.on("reconnect_attempt", () => {
    if (!worked) order = order === WEBSOCKET_FIRST ? POLLING_FIRST : WEBSOCKET_FIRST;
    worked = false;
    socket.io.opts.transports = order.transports;
    socket.io.timeout(order.timeoutMs);
  });
  return socket;
}
