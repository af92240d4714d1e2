import { WebSocket } from "ws";
import type { Ticket } from "./sockets";

const [OPEN, PING, PONG, CONNECT, REFUSED] = ["0", "2", "3", "40", "44"];
const SEQ_FIRST = /^42\["(view|update)",\{"seq":(\d+)/;

/**
 * A spectator who speaks just enough Socket.IO to note each update's seq. Real ones each have a device to read it on,
 * and a thousand full clients in this one process would time their own parsing, one after another.
 */
export function lookOn({ url, ...auth }: Ticket, heard: (seq: number) => void): Promise<{ close(): void }> {
  const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
  return new Promise((resolve, reject) => {
    socket.on("error", reject).on("message", (message: Buffer) => {
      const start = message.toString("latin1", 0, 40);
      const [, name, seq] = start.match(SEQ_FIRST) ?? [];
      if (name === "update") heard(Number(seq));
      else if (name === "view") resolve(socket);
      else if (start === PING) socket.send(PONG);
      else if (start.startsWith(OPEN)) socket.send(`${CONNECT}${JSON.stringify(auth)}`);
      else if (start.startsWith(REFUSED)) reject(new Error(`A spectator was turned away: ${message}`));
    });
  });
}
