import { SHORTHAND_VERSION } from "@dweomer/events/shorthand";
import { io, type Socket } from "socket.io-client";
import { SHORTHAND_PARSER } from "../../../apps/web/src/client/shorthand-parser";
import { lookOn } from "./onlooker";
import { countArrivals, inBatches } from "./side";

export interface Ticket {
  url: string;
  table: string;
  key?: string;
  /** The characters whose spells this client is looking at. */
  watch?: string[];
}

export interface Audience {
  /** Resolves once the command is accepted and every client has its update. */
  send(client: number, command: object): Promise<void>;
  /** The seq that the next command will get. */
  nextSeq(): number;
  close(): void;
}

export function join({ url, ...auth }: Ticket): Promise<{ socket: Socket; seq: number }> {
  const socket = io(url, {
    auth: { ...auth, shorthand: SHORTHAND_VERSION },
    parser: SHORTHAND_PARSER,
    forceNew: true,
    reconnection: false,
    transports: ["websocket"],
  });
  return new Promise((resolve, reject) => {
    socket.once("view", ({ seq }) => resolve({ socket, seq })).once("connect_error", reject);
  });
}

/** The clients of one table. Dweomer and the relay are driven by this same code. */
export async function gather(tickets: Ticket[], spectators: Ticket[] = []): Promise<Audience> {
  const arrivals = countArrivals(tickets.length + spectators.length);
  const clients = await inBatches(tickets.length, (client) => join(tickets[client] as Ticket));
  for (const [client, { socket }] of clients.entries()) socket.on("update", ({ seq }) => arrivals.heard(client, seq));
  const onlookers = await inBatches(spectators.length, (place) =>
    lookOn(spectators[place] as Ticket, (seq) => arrivals.heard(tickets.length + place, seq)),
  );
  let head = clients[0]?.seq ?? 0;

  async function submit(client: number, command: object): Promise<void> {
    const answer = await clients[client]?.socket.emitWithAck("command", command);
    if (answer.seq !== head) throw new Error(`${JSON.stringify(command)} was answered ${JSON.stringify(answer)}`);
  }

  return {
    send: async (client, command) => void (await Promise.all([arrivals.of(++head), submit(client, command)])),
    nextSeq: () => head + 1,
    close() {
      for (const { socket } of clients) socket.close();
      for (const onlooker of onlookers) onlooker.close();
    },
  };
}
