import type { Command, Draft } from "@dweomer/events";
import { isRefused, refuse } from "@dweomer/events/refusal";
import { createStore, type Store, until } from "../ui/store";
import { type Answer, type Connection, isPassingTrouble, RETRY_MS } from "./connection";
import { isSameMove } from "./move-name";

/** A move that is answered sooner than this is never listed, so the screen does not jump at every tap. */
const LATE_MS = 2_000;

const WITHDRAWN = refuse("unavailable", "It was withdrawn before it was sent.");

/** A command, from the tap until the server has settled it. */
export interface Move {
  command: Command;
  /** The server may have it, so it can no longer be withdrawn. */
  sent?: boolean;
  /** It has had to wait, and is listed on screen. */
  late?: boolean;
  /** Why the server cannot take it yet, such as a full disk. */
  delayed?: string;
  /** Why a late move was refused. It stays listed until dismissed, since its player may have looked away. */
  refused?: string;
}

/** Keeps the unanswered commands across a reload. */
export interface OutboxStorage {
  read(): Command[];
  write(commands: Command[]): void;
}

export interface Outbox {
  /** Oldest first, which is the order that they are sent in. */
  moves: Store<Move[]>;
  find(id: string): Move | undefined;
  /** Whether this move has been made already, and has no answer yet. */
  isWaiting(draft: Draft): boolean;
  /** Adds a command, or replaces the one with its id, and sends it in its turn. It stays until it is removed. */
  post(command: Command): Promise<Answer>;
  markRefused(id: string, reason: string): void;
  remove(id: string): void;
  /** Removes a move, unless the server may have it. */
  withdraw(id: string): void;
}

export function createOutbox(
  { state, deliver }: Pick<Connection, "state" | "deliver">,
  storage: OutboxStorage,
): Outbox {
  const moves = createStore<Move[]>(storage.read().map((command) => ({ command, sent: true })));
  const find = (id: string): Move | undefined => moves.get().find(({ command }) => command.id === id);
  const unanswered = (): Command[] => moves.get().flatMap(({ command, refused }) => (refused ? [] : command));
  const isLike = (draft: Draft, { command }: Move): boolean => {
    const { view } = state.get();
    return view !== undefined && isSameMove(command, draft, view);
  };
  let queue: Promise<unknown> = Promise.resolve();

  moves.subscribe(() => storage.write(unanswered()));

  function change(id: string, changes: Partial<Move>): void {
    moves.set(moves.get().map((move) => (move.command.id === id ? { ...move, ...changes } : move)));
  }

  function remove(id: string): void {
    moves.set(moves.get().filter(({ command }) => command.id !== id));
  }

  async function sendUntilAnswered(command: Command): Promise<Answer> {
    await until(state, ({ connected }) => connected);
    if (!find(command.id)) return WITHDRAWN;
    change(command.id, { sent: true });
    const answer = await deliver(command);
    const delayed = isRefused(answer) && isPassingTrouble(answer.refusal) ? answer.refusal.message : undefined;
    change(command.id, { delayed });
    if (answer && delayed === undefined) return answer;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return sendUntilAnswered(command);
  }

  async function post(command: Command): Promise<Answer> {
    const { id } = command;
    // Making a move again dismisses its refusal.
    if (!find(id)) moves.set([...moves.get().filter((move) => !(move.refused && isLike(command, move))), { command }]);
    change(id, { command, refused: undefined, ...(!state.get().connected && { late: true }) });
    const timer = setTimeout(() => change(id, { late: true }), LATE_MS);
    // One at a time, so that a command that has to be sent again is not overtaken by the next.
    const answered = queue.then(() => sendUntilAnswered(command));
    queue = answered;
    const withdrawn = until(moves, () => !find(id)).then(() => WITHDRAWN);
    const answer = await Promise.race([answered, withdrawn]);
    clearTimeout(timer);
    // From here it waits for its player's dice, and not for the server.
    if (isRefused(answer) && answer.refusal.roll) change(id, { late: false });
    return answer;
  }

  return {
    moves,
    find,
    post,
    remove,
    isWaiting: (draft) => moves.get().some((move) => !move.refused && isLike(draft, move)),
    markRefused: (id, refused) => change(id, { refused }),
    withdraw(id) {
      if (!find(id)?.sent) remove(id);
    },
  };
}
