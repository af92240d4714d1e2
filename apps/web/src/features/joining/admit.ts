import type { Me, Viewer } from "@dweomer/events";
import { orThrow, tableApi } from "../../client/api";
import { placeIn } from "../../client/place";
import { hideKey, storedKey, storeKey, usualKey } from "../../client/stored-keys";

export interface Admission {
  key: string;
  name: string;
  viewer?: Viewer;
}

/** Finds out what a key opens. An invitation has no viewer, unless this browser already has a seat at the table. */
export async function admit(table: string, linked: string): Promise<Admission> {
  const key = linked || usualKey(table);
  if (!key) throw new Error("This link has no key, and this browser has no seat here. Ask the DM for an invitation.");
  const { name, ...viewer } = await orThrow(tableApi(table, key).get<Me>("me"));
  if (viewer.role === "invite") {
    const seatKey = storedKey(table, "player");
    return seatKey ? admit(table, seatKey) : { key, name };
  }
  storeKey({ table, name, role: viewer.role, key });
  const bookmarking = placeIn(location.search).dialog === "home-screen";
  if (viewer.role !== "spectator" && !bookmarking) hideKey();
  return { key, name, viewer };
}
