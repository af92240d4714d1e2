import { expand } from "@dweomer/events/shorthand";
import { Decoder, Encoder } from "socket.io-parser";

class ShorthandDecoder extends Decoder {
  override add(message: string): void {
    super.add(expand(message));
  }
}

/** Socket.IO's `parser` option, for a client that asks for shorthand. */
export const SHORTHAND_PARSER = { Encoder, Decoder: ShorthandDecoder };
