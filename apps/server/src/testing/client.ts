import { randomUUID } from "node:crypto";
import type { Accepted, Draft, OpenedTable, TableKeys, TakenSeat, View } from "@dweomer/events";

/** A GET, or a POST if there is a body. */
export function request(url: string, key?: string, body?: unknown): Promise<Response> {
  return fetch(url, {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
  });
}

async function accepted<Answer>(pending: Promise<Response>): Promise<Answer> {
  const response = await pending;
  if (!response.ok) throw new Error(`${response.url} answered ${await response.text()}`);
  return (await response.json()) as Answer;
}

export function importFile(url: string, hostKey: string, file: string): Promise<OpenedTable> {
  const headers = { authorization: `Bearer ${hostKey}`, "content-type": "application/octet-stream" };
  return accepted(fetch(`${url}/api/tables/import`, { method: "POST", headers, body: file }));
}

/** All but `ask` throw on a refusal. Where the key is optional, it is the DM's. */
export interface TestTable {
  id: string;
  keys: TableKeys;
  /** Any route under the table's: its answer, or its refusal. */
  ask(path: string, key?: string, body?: unknown): Promise<unknown>;
  takeSeat(name: string): Promise<TakenSeat>;
  send(command: Draft & { id?: string }, key?: string): Promise<Accepted>;
  view(key?: string): Promise<View>;
}

export async function openTable(url: string, hostKey: string, body: object = {}): Promise<TestTable> {
  const opening = request(`${url}/api/tables`, hostKey, { name: "The Sunken Tower", ...body });
  const { table, keys } = await accepted<OpenedTable>(opening);
  const call = (path: string, key: string = keys.dm, sent?: unknown): Promise<Response> =>
    request(`${url}/api/tables/${table}/${path}`, key, sent);
  return {
    id: table,
    keys,
    ask: async (path, key, sent) => (await call(path, key, sent)).json(),
    takeSeat: (name) => accepted(call("seats", keys.invite, { name })),
    send: (command, key) => accepted(call("commands", key, { id: randomUUID(), ...command })),
    view: (key) => accepted(call("view", key)),
  };
}
