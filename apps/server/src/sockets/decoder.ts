import { LIMITS } from "@dweomer/events";
import { Decoder } from "socket.io-parser";

/** The event that takes the place of a message which was too large to be read. */
export const OVERSIZED = "oversized";

/** How an event begins: its type, then the id of its acknowledgement if it asks for one. */
const EVENT = /^2\d{0,15}/;
/** Room for what Socket.IO puts round a message. */
const FRAME_BYTES = 1_024;

/** Parsing megabytes would hold the thread. Of a message that is plainly too large, it reads only where to answer. */
export class BoundedDecoder extends Decoder {
  override add(message: string | Buffer): void {
    if (message.length <= LIMITS.messageBytes + FRAME_BYTES) {
      super.add(message);
      return;
    }
    const opening = typeof message === "string" && EVENT.exec(message)?.[0];
    if (!opening) throw new Error("A packet that takes no answer was too large.");
    super.add(`${opening}["${OVERSIZED}"]`);
  }
}
