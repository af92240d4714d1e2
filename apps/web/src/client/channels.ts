import type { Viewer, WantedRoll } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { createStore, type Store } from "../ui/store";
import { isDialogOpen, toast } from "../ui/toast";
import { type Api, tableApi } from "./api";
import { type Connection, createConnection } from "./connection";
import { labelled } from "./field-labels";
import { createHeldLines, type HeldLines } from "./held-lines";
import { createOutbox, type Outbox } from "./outbox";
import { refetchAfterPlay } from "./query-client";
import { createSender, type DieAnswer, type Sender } from "./sender";

export interface DieRequest {
  roll: WantedRoll;
  /** Its player has given earlier faces for the same command. */
  begun: boolean;
  answer(face: DieAnswer): void;
  /** Its face is on the way. It stays on show until the server says whether another die follows. */
  answered?: true;
}

/** All that talks to the server. These objects last as long as the page, unlike the view. */
export interface Channels extends Sender {
  api: Api;
  connection: Connection;
  outbox: Outbox;
  log: HeldLines;
  /** The real dice that commands are waiting for, first asked first. */
  wantedDice: Store<DieRequest[]>;
}

export function createChannels(table: string, key: string, viewer: Viewer): Channels {
  const api = tableApi(table, key);
  const connection = createConnection(table, key);
  const wantedDice = createStore<DieRequest[]>([]);
  const storageKey = `dweomer:outbox:${table}:${viewer.role === "player" ? viewer.seat : viewer.role}`;
  const unanswered = (): DieRequest[] => wantedDice.get().filter(({ answered }) => !answered);
  const putAway = (): void => wantedDice.set(unanswered());

  const outbox = createOutbox(
    {
      state: connection.state,
      async deliver(command) {
        const answer = labelled(await connection.deliver(command));
        if (!(isRefused(answer) && answer.refusal.roll)) putAway();
        return answer;
      },
    },
    {
      read: () => JSON.parse(sessionStorage.getItem(storageKey) ?? "[]"),
      write: (commands) => sessionStorage.setItem(storageKey, JSON.stringify(commands)),
    },
  );

  const sender = createSender({
    outbox,
    view: () => connection.state.get().view,
    async askFace(roll, begun) {
      const face = await new Promise<DieAnswer>((answer) => wantedDice.set([...unanswered(), { roll, begun, answer }]));
      const others = wantedDice.get().filter((request) => request.roll !== roll);
      wantedDice.set(face ? [...others, { roll, begun, answer: putAway, answered: true }] : others);
      return face;
    },
    tell: toast,
    isOutboxCovered: isDialogOpen,
    mayForce: viewer.role === "dm",
  });

  refetchAfterPlay(connection.state);
  return { ...sender, api, connection, outbox, wantedDice, log: createHeldLines(api, connection.state) };
}
