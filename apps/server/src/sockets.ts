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
import { Server, type Socket } from "socket.io";
import { z } from "zod";
import { TOO_LARGE } from "./commands";
import { viewerOf } from "./keys";
import type { Services } from "./services";
import { refusalOfFault } from "./table/faults";

interface Admitted {
  table: string;
  viewer: Viewer;
}

export type Sockets = Server<ClientMessages, ServerMessages, Record<never, never>, Admitted>;
type Connection = Socket<ClientMessages, ServerMessages, Record<never, never>, Admitted>;

const handshakeSchema = z.object({ table: z.string(), key: z.string(), protocol: z.int().default(PROTOCOL_VERSION) });

export function createSockets(): Sockets {
  // Socket.IO hangs up on a message past its own limit, so that is set well above the one that gets a refusal.
  return new Server({ serveClient: false, maxHttpBufferSize: 16 * LIMITS.messageBytes });
}

export function serveSockets(sockets: Sockets, services: Services): void {
  sockets.use(async (socket, next) => {
    const admitted = await admit(services, socket.handshake.auth);
    if (isRefused(admitted)) return next(Object.assign(new Error(admitted.refusal.message), { data: admitted }));
    socket.data = admitted;
    next();
  });
  sockets.on("connection", (socket) => serveConnection(socket, services));
}

async function admit({ world, hall }: Services, auth: unknown): Promise<Admitted | Refused> {
  const handshake = parse(handshakeSchema, auth);
  if (isRefused(handshake)) return handshake;
  const { table, key, protocol } = handshake;
  if (protocol !== PROTOCOL_VERSION) {
    return refuse("invalid", "This page and the server are different versions of Dweomer. Reload the page.");
  }
  const viewer = await viewerOf(world.store, table, key).catch((error) => refusalOfFault(world, table, error));
  if (isRefused(viewer)) return viewer;
  return (await hall.table(table).refusalOf(viewer)) ?? { table, viewer };
}

function serveConnection(socket: Connection, { hall, submit }: Services): void {
  const { table, viewer } = socket.data;
  let joining = false;

  async function join(): Promise<void> {
    if (joining) return;
    joining = true;
    // Closing the transport makes the client try again, and its handshake is then told what is wrong.
    if (await hall.table(table).join(socket.id, viewer)) socket.conn.close();
    joining = false;
  }

  socket.on("sync", join);
  socket.on("disconnect", () => hall.table(table).leave(socket.id));
  socket.on("command", async (command, acknowledge) => {
    const answer = fits(command) ? await submit(table, viewer, command) : TOO_LARGE;
    if (typeof acknowledge === "function") acknowledge(isRefused(answer) ? answer : { seq: answer.seq });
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
