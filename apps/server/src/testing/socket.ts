import { io, type Socket } from "socket.io-client";
import { onTestFinished } from "vitest";

interface TestSocket {
  socket: Socket;
  messages: { name: string; body: unknown }[];
  all(name: string): unknown[];
  next(name: string): Promise<unknown>;
}

/** A socket that keeps what it is sent, for as long as the test lasts. */
export function connect(
  { url, table }: { url: string; table: { id: string } },
  key: string,
  auth: object = {},
  options: Parameters<typeof io>[1] = {},
): TestSocket {
  const socket = io(url, {
    auth: { table: table.id, key, ...auth },
    forceNew: true,
    transports: ["websocket"],
    ...options,
  });
  onTestFinished(() => void socket.close());
  const messages: TestSocket["messages"] = [];
  socket.onAny((name, body) => messages.push({ name, body }));
  return {
    socket,
    messages,
    all: (wanted) => messages.filter(({ name }) => name === wanted).map(({ body }) => body),
    next: (name) => new Promise((resolve) => socket.once(name, resolve)),
  };
}
