import {
  type Accepted,
  applyPatch,
  type Command,
  commandSchema,
  type Draft,
  isRefused,
  type Refused,
  type Update,
  type View,
  type Viewer,
} from "@dweomer/events";
import type { ClientEnd, SimulatedNode, Surroundings } from "./node";

const RESEND_MS = 150;

/** Keeps in step as docs/api.md tells any client to, and remembers everything for the checks. */
export interface SimulatedClient {
  name: string;
  viewer: Viewer;
  /** Every view that it has held, the present one last. */
  views: View[];
  heard: string[];
  acknowledged: { id: string; seq: number }[];
  /** Sends it again, with the same id, until it has an answer. */
  send(draft: Draft): void;
}

export function startClient(
  { injector, newId }: Surroundings,
  nodes: SimulatedNode[],
  name: string,
  viewer: Viewer,
): SimulatedClient {
  const unanswered = new Set<string>();
  const client: SimulatedClient = { name, viewer, views: [], heard: [], acknowledged: [], send };
  const end: ClientEnd = { hear, broke: () => injector.after(20, dial) };
  let node: SimulatedNode;
  let connection: string;

  function dial(): void {
    node = injector.pick(nodes);
    connection = newId();
    node.connections.set(connection, end);
    void join(node, connection);
  }

  /** A join that is refused closes its connection, as on a real socket. */
  async function join({ table, connections }: SimulatedNode, over: string): Promise<void> {
    if (!(await table.join(over, viewer)) || !connections.delete(over)) return;
    void table.leave(over);
    end.broke();
  }

  /** Nothing crosses a connection that has broken, in either direction. */
  function emit(serve: (at: SimulatedNode, over: string) => unknown): void {
    const [at, over] = [node, connection];
    injector.carry(() => void (at.connections.has(over) && serve(at, over)));
  }

  function sync(): void {
    injector.note("gap");
    emit(join);
  }

  function follow(update: Update): void {
    const view = client.views.at(-1);
    if (!view || update.seq <= view.seq) return;
    if (update.lines[0]?.seq === view.seq + 1) client.views.push(update.view ?? applyPatch(view, update.patch));
    else sync();
  }

  function settle({ id, answer }: { id: string; answer: Accepted | Refused }): void {
    if (!isRefused(answer)) client.acknowledged.push({ id, seq: answer.seq });
    if (!isRefused(answer) || answer.refusal.code !== "unavailable") unanswered.delete(id);
  }

  function hear(kind: Parameters<ClientEnd["hear"]>[0], text: string): void {
    client.heard.push(text);
    const message = JSON.parse(text);
    if (kind === "view") client.views.push(message);
    if (kind === "update") follow(message);
    if (kind === "answer") settle(message);
    if (kind === "heartbeat" && message.seq !== client.views.at(-1)?.seq) sync();
  }

  function deliver(command: Command): void {
    if (!unanswered.has(command.id)) return;
    emit(async ({ table, connections }, over) => {
      const text = JSON.stringify({ id: command.id, answer: await table.command(viewer, command) });
      injector.carry(() => connections.get(over)?.hear("answer", text));
    });
    injector.after(RESEND_MS, () => deliver(command));
  }

  function send(draft: Draft): void {
    const command = commandSchema.parse({ id: newId(), ...draft });
    unanswered.add(command.id);
    deliver(command);
  }

  dial();
  return client;
}
