import type { Me } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { orThrow } from "../../client/api";
import { checkKey, isDead } from "../../client/check-key";
import { placeIn } from "../../client/place";
import { hideKey, storedKeys, storeKey, usualKey } from "../../client/stored-keys";
import { toast } from "../../ui/toast";

export interface Admission {
  key: string;
  me: Me;
}

/** The seat that this browser has at a table, or is waiting for. */
async function ownSeat(table: string): Promise<Admission | undefined> {
  const own = storedKeys().filter((stored) => stored.table === table);
  const seats = own.filter(({ role }) => role === "player");
  const claims = own.filter(({ role, dead }) => role === "claimant" && !dead);
  for (const { key } of [...seats, ...claims]) {
    const answer = await checkKey(table, key);
    if (!isDead(answer)) return { key, me: await orThrow(answer) };
  }
  return undefined;
}

/** An invitation or a dead link gives way to the browser's own seat, unless the screen is one that others watch. */
async function bestKey(table: string, key: string): Promise<Admission> {
  const answer = await checkKey(table, key);
  const watched =
    placeIn(location.search).overlay ||
    storedKeys().some((stored) => stored.key === key && stored.role === "spectator");
  const givesWay = isRefused(answer) ? isDead(answer) && !watched : answer.role === "invite";
  const seat = givesWay ? await ownSeat(table) : undefined;
  if (seat?.me.role === "player" && isRefused(answer)) void toast("That link no longer works, but your own seat does.");
  return seat ?? { key, me: await orThrow(answer) };
}

/** Finds out what the address opens for this browser, and remembers the key. */
export async function admit(table: string, linked: string): Promise<Admission> {
  const given = linked || usualKey(table);
  if (!given) throw new Error("This link has no key, and this browser has no seat here. Ask the DM for an invitation.");
  const { key, me } = await bestKey(table, given);
  if (me.role !== "invite") storeKey({ table, name: me.name, role: me.role, key });
  const bookmarking = placeIn(location.search).dialog === "home-screen";
  if ((me.role === "dm" || me.role === "player") && !bookmarking) hideKey();
  return { key, me };
}
