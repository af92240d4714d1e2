import type { Accepted, Spell, SpellList } from "@dweomer/events";
import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { orThrow } from "../../client/api";
import { useTableApi } from "../../client/context";
import { usualKey } from "../../client/stored-keys";
import { saveFile } from "../../ui/save-file";

export interface ListPreview {
  spells: Spell[];
  skipped: { row: number; sheet?: string; reason: string }[];
  unmarked: number;
  /** Places in `spells`. */
  replacing: number[];
}

/** These two routes carry a file, where the rest of the API carries JSON. */
async function transfer(table: string, path: string, body?: Blob): Promise<Response> {
  const headers = { authorization: `Bearer ${usualKey(table)}`, "content-type": "application/octet-stream" };
  const method = body ? "POST" : "GET";
  const response = await fetch(`/api/tables/${table}/spell-lists/${path}`, { method, headers, body }).catch(() => {
    throw new Error("The list did not get through. Check your connection and try again.");
  });
  if (!response.ok) await orThrow(response.json());
  return response;
}

export async function previewList(table: string, file: Blob, list: SpellList): Promise<ListPreview> {
  return (await transfer(table, `preview?list=${list}`, file)).json();
}

export async function saveList(table: string): Promise<void> {
  saveFile(await (await transfer(table, "export")).blob(), "spells.csv");
}

interface Change {
  id: string;
  spells: Pick<Spell, "name" | "list">[];
}

export function useListChange(path: "import" | "remove"): UseMutationResult<Accepted, Error, Change> {
  const api = useTableApi();
  return useMutation({
    mutationFn: (change: Change) => orThrow(api.post<Accepted>(`spell-lists/${path}`, change)),
  });
}
