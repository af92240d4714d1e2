import type { Claim, Command, Line, Presence, Update, View } from "@dweomer/events";
import { applyPatch } from "@dweomer/events/patch";
import { HEARTBEAT_MS } from "@dweomer/events/protocol";
import { isRefused, type Refusal, type Refused } from "@dweomer/events/refusal";
import { createStore, type Store, until } from "../ui/store";
import { createSocket } from "./socket";
import { markDead } from "./stored-keys";
import { createWatched, type Watched } from "./watched";

const ANSWER_MS = 10_000;
export const RETRY_MS = 1_000;
/** A connection that has missed two heartbeats is dead, whatever the socket believes. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

export type Answer = { seq: number } | Refused;

export interface ConnectionState {
  view?: View;
  presence: Presence;
  /** Devices that are asking the DM for a seat. */
  claims?: Claim[];
  /** True only while the view is in step with the server. */
  connected: boolean;
  /** Why the server refused the connection. It is not tried again. */
  refusal?: Refusal;
  /** The lines that came with the view's last change. Absent after a whole view, when any held line may be outdated. */
  lines?: Line[];
}

export interface Connection {
  state: Store<ConnectionState>;
  /** Returns what closes it again. */
  open(): () => void;
  /** Has the view carry these characters' books. */
  watch: Watched["add"];
  /** Sends a command once, and waits for the view to show its result. Undefined if no answer came. */
  deliver(command: Command): Promise<Answer | undefined>;
}

/** Whether the server is in trouble that may end by itself, so that asking again is worth it. */
export function isPassingTrouble({ code, stopped }: Refusal): boolean {
  return code === "unavailable" && !stopped;
}

export function createConnection(table: string, key: string): Connection {
  const state = createStore<ConnectionState>({ connected: false, presence: { dm: false, seats: [], spectators: 0 } });
  const watched = createWatched((characters) => socket.emit("watch", characters));
  const socket = createSocket(table, key, watched.list);
  let heardAt = Date.now();

  function change(changes: Partial<ConnectionState>): void {
    state.set({ ...state.get(), ...changes });
  }

  function follow(update: Update): void {
    const { view } = state.get();
    if (!view || update.seq <= view.seq) return;
    if (update.lines[0]?.seq !== view.seq + 1) socket.emit("sync");
    else change({ view: update.view ?? applyPatch(view, update.patch), lines: update.lines });
  }

  socket.onAny(() => {
    heardAt = Date.now();
  });
  socket.on("view", (view) => change({ view, connected: true, lines: undefined }));
  socket.on("update", follow);
  socket.on("books", (books) => {
    const { view } = state.get();
    if (view) change({ view: { ...view, books } });
  });
  socket.on("presence", (presence) => change({ presence }));
  socket.on("connect", () => change({ claims: undefined }));
  socket.on("claims", (claims) => change({ claims }));
  socket.on("heartbeat", ({ seq }) => seq !== state.get().view?.seq && socket.emit("sync"));
  socket.on("dismissed", ({ refusal }) => {
    markDead(table, key);
    change({ refusal });
  });
  socket.on("disconnect", () => change({ connected: false }));
  socket.on("connect_error", (error) => {
    const reason = "data" in error && isRefused(error.data) ? error.data.refusal : undefined;
    if (reason && reason.code !== "too-fast" && !isPassingTrouble(reason)) change({ refusal: reason });
  });

  function reconnect(): void {
    heardAt = Date.now();
    socket.disconnect().connect();
  }

  /** Socket.IO does not come back when the server turned it away, and is slow to notice a dead connection. */
  function checkSocket(): void {
    if (!state.get().refusal && (!socket.active || Date.now() - heardAt > SILENCE_MS)) reconnect();
  }

  /** A phone that has just been unlocked asks what it missed, and reconnects unless the answer is prompt. */
  function wake(): void {
    if (document.hidden || state.get().refusal) return;
    const askedAt = Date.now();
    if (socket.connected && askedAt - heardAt < SILENCE_MS) socket.emit("sync");
    else reconnect();
    setTimeout(() => socket.connected && heardAt < askedAt && reconnect(), RETRY_MS);
  }

  function open(): () => void {
    const listening = new AbortController();
    const timer = setInterval(checkSocket, 2 * RETRY_MS);
    document.addEventListener("visibilitychange", wake, listening);
    window.addEventListener("online", reconnect, listening);
    window.addEventListener("offline", reconnect, listening);
    socket.connect();
    return () => {
      listening.abort();
      clearInterval(timer);
      socket.disconnect();
    };
  }

  async function deliver(command: Command): Promise<Answer | undefined> {
    const answer: Answer | undefined = await socket
      .timeout(ANSWER_MS)
      .emitWithAck("command", command)
      .catch(() => undefined);
    if (answer && !isRefused(answer)) await until(state, ({ view }) => view !== undefined && view.seq >= answer.seq);
    return answer;
  }

  return { state, open, watch: watched.add, deliver };
}
