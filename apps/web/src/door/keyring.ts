import type { Viewer } from "@dweomer/events";
import { type Place, searchOf } from "../table/place";

const TABLES = "dweomer:tables";
const HOST = "dweomer:host";

/** A way into a table that this browser has used. */
export interface HeldKey {
  table: string;
  name: string;
  role: Viewer["role"];
  key: string;
}

/** Most recently used first. */
export function heldKeys(): HeldKey[] {
  return JSON.parse(localStorage.getItem(TABLES) ?? "[]");
}

export function heldKey(table: string, role: HeldKey["role"]): string | undefined {
  return heldKeys().find((held) => held.table === table && held.role === role)?.key;
}

export function holdKey(held: HeldKey): void {
  localStorage.setItem(TABLES, JSON.stringify([held, ...heldKeys().filter(({ key }) => key !== held.key)]));
  sessionStorage.setItem(`dweomer:key:${held.table}`, held.key);
}

export function forgetKey(lapsed: string): void {
  localStorage.setItem(TABLES, JSON.stringify(heldKeys().filter(({ key }) => key !== lapsed)));
}

/** For an address without a key. Each tab keeps its own, so that one browser can be both the DM and a player. */
export function usualKey(table: string): string | undefined {
  const own = sessionStorage.getItem(`dweomer:key:${table}`);
  return own ?? heldKey(table, "dm") ?? heldKey(table, "player") ?? heldKey(table, "spectator");
}

/** Takes a key out of the address bar, where a shared screen or a copied address would give it away. */
export function hideKey(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

export function hostKey(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get("host") ?? localStorage.getItem(HOST) ?? undefined;
}

export function holdHostKey(key: string): void {
  localStorage.setItem(HOST, key);
  hideKey();
}

export function tablePath(table: string, key?: string, place: Place = {}): string {
  return `/t/${table}${searchOf(place)}${key ? `#${key}` : ""}`;
}
