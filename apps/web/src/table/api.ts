import { isRefused, type Refused, refuse } from "@dweomer/events/refusal";

/** Paths are relative to the API's root, with no slash in front: "rulebook". Neither call ever rejects. */
export interface Api {
  get<Answer>(path: string): Promise<Answer | Refused>;
  post<Answer>(path: string, body: unknown): Promise<Answer | Refused>;
}

export function createApi(root: string, key?: string): Api {
  async function ask<Answer>(path: string, body?: unknown): Promise<Answer | Refused> {
    const headers: Record<string, string> = key ? { authorization: `Bearer ${encodeURIComponent(key)}` } : {};
    const post = {
      method: "POST",
      body: JSON.stringify(body),
      headers: { ...headers, "content-type": "application/json" },
    };
    try {
      const response = await fetch(`${root}/${path}`, body === undefined ? { headers } : post);
      return await response.json();
    } catch {
      return refuse("unavailable", "The server cannot be reached. Check your connection and try again.");
    }
  }
  return { get: ask, post: ask };
}

/** For a query function, which reports failure by throwing. */
export async function orThrow<Answer>(asked: Promise<Answer | Refused>): Promise<Answer> {
  const answer = await asked;
  if (isRefused(answer)) throw new Error(answer.refusal.message, { cause: answer.refusal.code });
  return answer;
}

export function tableApi(table: string, key: string): Api {
  return createApi(`/api/tables/${table}`, key);
}
