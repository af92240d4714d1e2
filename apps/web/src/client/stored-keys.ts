import type { Viewer } from "@dweomer/events";
import { setAddress } from "../ui/back";
import { type Place, searchOf } from "./place";

const TABLES = "dweomer:tables";
const HOST = "dweomer:host";

/** A key that this browser has used at a table. */
export interface StoredKey {
  table: string;
  name: string;
  role: Viewer["role"] | "claimant";
  key: string;
  /** The server has turned it down. It is kept, since a host who starts on the wrong folder turns down every key. */
  dead?: true;
}

/** Most recently used first. */
export function storedKeys(): StoredKey[] {
  return JSON.parse(localStorage.getItem(TABLES) ?? "[]");
}

export function storedKey(table: string, role: StoredKey["role"]): string | undefined {
  return storedKeys().find((stored) => stored.table === table && stored.role === role && !stored.dead)?.key;
}

export function storeKey(stored: StoredKey): void {
  localStorage.setItem(TABLES, JSON.stringify([stored, ...storedKeys().filter(({ key }) => key !== stored.key)]));
  sessionStorage.setItem(`dweomer:key:${stored.table}`, stored.key);
}

export function markDead(table: string, key: string): void {
  const marked = storedKeys().map((each) =>
    each.table === table && each.key === key ? { ...each, dead: true } : each,
  );
  localStorage.setItem(TABLES, JSON.stringify(marked));
}

/** For an address without a key. Each tab keeps its own, so that one browser can be both the DM and a player. */
export function usualKey(table: string): string | undefined {
  const own = sessionStorage.getItem(`dweomer:key:${table}`);
  // Even a dead key is worth trying: the server then says what became of it.
  const last = storedKeys().find((stored) => stored.table === table);
  return own ?? storedKey(table, "dm") ?? storedKey(table, "player") ?? storedKey(table, "spectator") ?? last?.key;
}

/** Takes a key out of the address bar, where a shared screen or a copied address would give it away. */
export function hideKey(): void {
  setAddress(location.pathname + location.search);
}

export function hostKey(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get("host") ?? localStorage.getItem(HOST) ?? undefined;
}

export function storeHostKey(key: string): void {
  localStorage.setItem(HOST, key);
  hideKey();
}

export function tablePath(table: string, key?: string, place: Place = {}): string {
  return `/t/${table}${searchOf(place)}${key ? `#${key}` : ""}`;
}
