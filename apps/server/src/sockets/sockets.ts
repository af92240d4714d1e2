import {
  type ClientMessages,
  isRefused,
  LIMITS,
  PROTOCOL_VERSION,
  parse,
  type Refused,
  refuse,
  type ServerMessages,
  type Viewer,
} from "@dweomer/events";
import { characterId } from "@dweomer/events/commands/fields";
import { SHORTHAND_VERSION } from "@dweomer/events/shorthand";
import { Server, type Socket } from "socket.io";
import { z } from "zod";
import { viewerOf } from "../access/keys";
import { refusalOfFault } from "../log/faults";
import type { Ports } from "../log/ports";
import { TOO_LARGE } from "../services/commands";
import type { Services } from "../services/services";
import { seqOnly } from "../table/answers";
import { BoundedDecoder, OVERSIZED } from "./decoder";
import { InShorthand, JsonEncoder } from "./encoder";

interface Admitted {
  table: string;
  key: string;
  address: string;
  viewer: Viewer;
  watch?: string[];
  readsShorthand: boolean;
}

type Heard = ClientMessages & { [OVERSIZED](acknowledge?: (answer: Refused) => void): void };

export type Sockets = Server<Heard, ServerMessages, Record<never, never>, Admitted>;
type Connection = Socket<Heard, ServerMessages, Record<never, never>, Admitted>;

const watchSchema = z.array(characterId).max(LIMITS.watchedBooks);
const handshakeSchema = z.object({
  table: z.string(),
  key: z.string(),
  protocol: z.int().default(PROTOCOL_VERSION),
  watch: watchSchema.optional(),
  shorthand: z.int().optional(),
});

/** A client this far behind is dropped. When it comes back it gets one whole view, which is cheaper for both. */
const BACKLOG_CHARACTERS = 4 * 1024 * 1024;

function dropWhenStalled({ conn }: Connection): void {
  let backlog = 0;
  conn.on("flush", () => {
    backlog = 0;
  });
  conn.on("packetCreate", ({ data }: { data?: string }) => {
    // The newest packet is not held against it, so that one large view always gets through.
    if (backlog > BACKLOG_CHARACTERS) conn.close(true);
    backlog += data?.length ?? 0;
  });
}

export function createSockets(): Sockets {
  return new Server({
    serveClient: false,
    parser: { Encoder: JsonEncoder, Decoder: BoundedDecoder },
    // Socket.IO hangs up on a message past its own limit, so that is set well above the one that gets a refusal.
    maxHttpBufferSize: LIMITS.socketMessageBytes,
  });
}

/** A message is encoded once for those who read shorthand, and once for the rest. */
export function senderTo(sockets: Sockets): Ports["send"] {
  const readsShorthand = (connection: string): boolean =>
    sockets.sockets.sockets.get(connection)?.data.readsShorthand === true;
  return (connections, name, message) => {
    const plain = connections.filter((connection) => !readsShorthand(connection));
    if (plain.length > 0) sockets.to(plain).emit(name, ...([message] as never));
    if (plain.length === connections.length) return;
    sockets.to(connections.filter(readsShorthand)).emit(name, ...([new InShorthand(message)] as never));
  };
}

export function serveSockets(sockets: Sockets, services: Services): void {
  sockets.use(async (socket, next) => {
    const admitted = await admit(services, socket);
    if (isRefused(admitted)) return next(Object.assign(new Error(admitted.refusal.message), { data: admitted }));
    socket.data = admitted;
    next();
  });
  sockets.on("connection", (socket) => serveConnection(socket, services));
}

async function admit(
  { ports, registry, guards, addressOf }: Services,
  socket: Connection,
): Promise<Admitted | Refused> {
  const handshake = parse(handshakeSchema, socket.handshake.auth);
  if (isRefused(handshake)) return handshake;
  const { table, key, protocol, watch, shorthand } = handshake;
  const readsShorthand = shorthand === SHORTHAND_VERSION;
  if (protocol !== PROTOCOL_VERSION) {
    return refuse("invalid", "This page and the server are different versions of Dweomer. Reload the page.");
  }
  const address = addressOf(socket.request);
  try {
    const viewer = (await guards.beforeReading(address, key)) ?? (await viewerOf(ports.store, table, key));
    if (isRefused(viewer)) return (await guards.afterAnswer(address, viewer)) ?? viewer;
    return (await registry.table(table).refusalOf(viewer)) ?? { table, key, address, viewer, watch, readsShorthand };
  } catch (error) {
    return refusalOfFault(ports, table, error);
  }
}

function serveConnection(socket: Connection, { registry, submit, guards }: Services): void {
  const { table, key, address, viewer, watch } = socket.data;
  let joining = false;

  async function join(): Promise<void> {
    if (joining || socket.disconnected) return;
    joining = true;
    // Closing the transport makes the client try again, and its handshake is then told what is wrong.
    if (await registry.table(table).join(socket.id, viewer, key, watch)) socket.conn.close();
    joining = false;
  }

  dropWhenStalled(socket);
  socket.on("sync", async () => ((await guards.beforeReading(address, key)) ? socket.conn.close() : join()));
  socket.on("watch", async (named) => {
    const characters = (await guards.beforeReading(address, key)) ?? parse(watchSchema, named);
    // As with `sync`, the client comes back, and its handshake is told what is wrong.
    if (isRefused(characters)) socket.conn.close();
    else await registry.table(table).watch(socket.id, characters);
  });
  socket.on("disconnect", () => registry.table(table).leave(socket.id));
  socket.on(OVERSIZED, (acknowledge) => typeof acknowledge === "function" && acknowledge(TOO_LARGE));
  socket.on("command", async (command, acknowledge) => {
    const answer = fits(command) ? await submit(table, viewer, command, key, seqOnly) : TOO_LARGE;
    if (typeof acknowledge === "function") acknowledge(answer);
  });
  void join();
}

function fits(message: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? "") <= LIMITS.messageBytes;
  } catch {
    // It is nested too deeply even to be measured.
    return false;
  }
}
