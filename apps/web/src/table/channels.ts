import type { Viewer, WantedRoll } from "@dweomer/events";
import { createHeldLines, type HeldLines } from "../log/held-lines";
import { createStore, type Store } from "../ui/store";
import { dismissToast, toast } from "../ui/toast";
import { type Api, tableApi } from "./api";
import { type Connection, createConnection } from "./connection";
import { createSender, type Face, type Sender } from "./sender";

export interface DieRequest {
  roll: WantedRoll;
  answer(face: Face): void;
}

/** The ways to the server. Unlike the view, they never change. */
export interface Channels extends Sender {
  api: Api;
  connection: Connection;
  log: HeldLines;
  /** The real dice that commands are waiting for, first asked first. */
  wantedDice: Store<DieRequest[]>;
}

export function createChannels(table: string, key: string, viewer: Viewer): Channels {
  const api = tableApi(table, key);
  const connection = createConnection(table, key);
  const wantedDice = createStore<DieRequest[]>([]);
  const outbox = `dweomer:outbox:${table}:${viewer.role === "player" ? viewer.seat : viewer.role}`;

  const sender = createSender({
    deliver(command) {
      dismissToast();
      return connection.deliver(command);
    },
    seq: () => connection.state.get().view?.seq,
    outbox: {
      read: () => JSON.parse(sessionStorage.getItem(outbox) ?? "[]"),
      write: (commands) => sessionStorage.setItem(outbox, JSON.stringify(commands)),
    },
    async askFace(roll) {
      const face = await new Promise<Face>((answer) => wantedDice.set([...wantedDice.get(), { roll, answer }]));
      wantedDice.set(wantedDice.get().filter((request) => request.roll !== roll));
      return face;
    },
    tell: toast,
    mayForce: viewer.role === "dm",
  });

  return { ...sender, api, connection, wantedDice, log: createHeldLines(api, connection.state) };
}
