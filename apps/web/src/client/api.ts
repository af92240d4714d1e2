import { isRefused, type Refused, refuse } from "@dweomer/events/refusal";
import { labelled } from "./field-labels";

/** Paths are relative to the API's root, with no slash in front: "rulebook". No call but `lines` ever rejects. */
export interface Api {
  get<Answer>(path: string): Promise<Answer | Refused>;
  post<Answer>(path: string, body: unknown): Promise<Answer | Refused>;
  /** A download, under the name that the server gives it. */
  file(path: string): Promise<File | Refused>;
  /** Posts some JSON, and asks for the answer a line at a time. */
  lines(path: string, json: string, signal: AbortSignal): Promise<Response>;
}

export const UNREACHABLE = refuse("unavailable", "The server cannot be reached. Check your connection and try again.");

export function bearer(key: string): string {
  return `Bearer ${encodeURIComponent(key)}`;
}

async function fileOf(response: Response): Promise<File | Refused> {
  if (!response.ok) return response.json();
  const name = response.headers.get("content-disposition")?.split('"')[1];
  return new File([await response.blob()], name ?? "dweomer");
}

export function createApi(root: string, key?: string): Api {
  const headers: Record<string, string> = key ? { authorization: bearer(key) } : {};
  const withJson = { ...headers, "content-type": "application/json" };
  async function ask<Answer>(path: string, body?: unknown): Promise<Answer | Refused> {
    const post = { method: "POST", body: JSON.stringify(body), headers: withJson };
    try {
      const response = await fetch(`${root}/${path}`, body === undefined ? { headers } : post);
      return labelled(await response.json());
    } catch {
      return UNREACHABLE;
    }
  }
  return {
    get: ask,
    post: ask,
    file: (path) =>
      fetch(`${root}/${path}`, { headers })
        .then(fileOf)
        .catch(() => UNREACHABLE),
    lines: (path, body, signal) =>
      fetch(`${root}/${path}`, {
        method: "POST",
        body,
        signal,
        headers: { ...withJson, accept: "application/x-ndjson" },
      }),
  };
}

/** For a query function, which reports failure by throwing. */
export async function orThrow<Answer>(asked: Answer | Refused | Promise<Answer | Refused>): Promise<Answer> {
  const answer = await asked;
  if (!isRefused(answer)) return answer;
  const { message, code, stopped } = answer.refusal;
  throw new Error(message, { cause: stopped ? "stopped" : code });
}

export function tableApi(table: string, key: string): Api {
  return createApi(`/api/tables/${table}`, key);
}
