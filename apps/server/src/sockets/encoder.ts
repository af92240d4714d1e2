import { shorten } from "@dweomer/events/shorthand";
import { Encoder, type Packet } from "socket.io-parser";

/** Marks a message as one that is to go in shorthand. */
export class InShorthand {
  constructor(private readonly message: unknown) {}

  toJSON(): unknown {
    return this.message;
  }
}

/** The server sends only JSON, so no message needs searching for binary parts before it is encoded. */
export class JsonEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    const text = this.encodeAsString(packet);
    return [packet.data?.[1] instanceof InShorthand ? shorten(text) : text];
  }
}
