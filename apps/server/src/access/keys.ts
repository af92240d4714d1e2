import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { isRefused, type KeyRing, type Refused, refuse, type Viewer } from "@dweomer/events";
import type { Holder, Store } from "../stores/store";
import { whyRevoked } from "./revocation";

const KEY_BYTES = 16;

/** Every key and id that this server makes. Nothing else is worth asking the store about. */
const TOKEN = /^[\w-]{1,64}$/;

/** The limit on guessing counts exactly these two answers. */
export const NO_SUCH_TABLE = refuse("not-found", "There is no such table here. It may have been deleted.");
export const WRONG_KEY = refuse("forbidden", "That link does not open this table. Ask the DM for yours.");

export const NOT_THE_HOST = refuse("forbidden", "That needs the host's link, which the server prints when it starts.");

export function newKey(): string {
  return randomBytes(KEY_BYTES).toString("base64url");
}

export function newId(): string {
  return randomBytes(6).toString("hex");
}

export function isSameKey(given: string, kept: string): boolean {
  const digest = (key: string): Buffer => createHash("sha256").update(key).digest();
  return timingSafeEqual(digest(given), digest(kept));
}

export async function holderOf(store: Store, table: string, key: string): Promise<Holder | Refused> {
  const holder = TOKEN.test(table) && TOKEN.test(key) && (await store.holder(table, key));
  if (holder) return holder;
  if (!TOKEN.test(table) || (await store.head(table)) === 0) return NO_SUCH_TABLE;
  const former = TOKEN.test(key) && (await store.formerHolder(table, key));
  return former ? whyRevoked(await store.grants(table), former) : WRONG_KEY;
}

export async function viewerOf(store: Store, table: string, key: string): Promise<Viewer | Refused> {
  const holder = await holderOf(store, table, key);
  if (isRefused(holder)) return holder;
  if (holder.role === "invite") return refuse("forbidden", "An invitation only lets you take a seat. Take one first.");
  return holder.role === "claimant" ? refuse("forbidden", "The DM has not yet given this device its seat.") : holder;
}

export async function keyRingOf(store: Store, table: string): Promise<KeyRing> {
  const ring: KeyRing = { dm: "", invite: "", watch: "", seats: {} };
  for (const { key, holder } of await store.grants(table)) {
    if (holder.role === "player") ring.seats[holder.seat] = key;
    else if (holder.role !== "claimant") ring[holder.role === "spectator" ? "watch" : holder.role] = key;
  }
  return ring;
}
