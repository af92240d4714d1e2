import { isDeepStrictEqual } from "node:util";
import { type Claim, LIMITS, type Presence, type Refused, refuse, type Viewer } from "@dweomer/events";
import { SPECTATOR, type Table } from "@dweomer/rules";
import { claimsIn } from "../access/claims";
import { whyRevoked } from "../access/revocation";
import type { Ports } from "../log/ports";
import type { Grant } from "../stores/store";
import { createFeed, type Feed } from "./feed";

/** With more connections than this, comings and goings are told with the heartbeat and not one by one. */
const CROWD = 100;

/** Everyone who is connected to one table through this server. */
export interface Subscribers extends Pick<Feed, "watch" | "restart" | "drawAhead" | "prepare"> {
  isEmpty(): boolean;
  /** The keys in use, each once. It is the same array until someone comes or goes. */
  keys(): readonly string[];
  refusalOf(viewer: Viewer): Refused | undefined;
  /** Sends the whole view, also to one who is already here. */
  enter(connection: string, viewer: Viewer, table: Table, key?: string, watched?: string[]): Refused | undefined;
  leave(connection: string): void;
  /** Hangs up on everyone whose key is not among these, and tells the DM of the claims among them. */
  keepOnly(grants: Grant[]): void;

  /** Tells the other servers who is here, and hears who is there. */
  sharePresence(): Promise<void>;

  beat(seq: number): void;
}

export function createSubscribers(ports: Ports, id: string): Subscribers {
  const viewers = new Map<string, Viewer>();
  const feed = createFeed(ports);
  const keys = new Map<string, string>();
  let distinctKeys: string[] | undefined;
  let elsewhere: Presence[] = [];
  let announced = "";
  let claims: Claim[] = [];

  function presentHere(): Presence {
    const here = [...viewers.values()];
    return {
      dm: here.some(({ role }) => role === "dm"),
      seats: [...new Set(here.flatMap((viewer) => (viewer.role === "player" ? [viewer.seat] : [])))].sort(),
      spectators: here.filter(({ role }) => role === "spectator").length,
    };
  }

  function presence(): Presence {
    const nodes = [presentHere(), ...elsewhere];
    return {
      dm: nodes.some(({ dm }) => dm),
      seats: [...new Set(nodes.flatMap(({ seats }) => seats))].sort(),
      spectators: nodes.reduce((sum, { spectators }) => sum + spectators, 0),
    };
  }

  async function sharePresence(): Promise<void> {
    try {
      elsewhere = await ports.store.peers.sharePresence(id, presentHere());
      announce();
    } catch (error) {
      ports.report(error, id);
    }
  }

  function leave(connection: string): void {
    feed.stop(connection);
    if (keys.delete(connection)) distinctKeys = undefined;
    if (!viewers.delete(connection) || viewers.size > CROWD) return;
    announce();
    void sharePresence();
  }

  function refusalOf(viewer: Viewer): Refused | undefined {
    if (viewer.role !== "spectator" || presence().spectators < LIMITS.spectators) return undefined;
    return refuse("too-large", `A table can have at most ${LIMITS.spectators.toLocaleString("en")} spectators.`);
  }

  /** Tells everyone who is here, if that has changed. */
  function announce(): boolean {
    const now = presence();
    const before = announced;
    announced = JSON.stringify(now);
    if (announced === before || viewers.size === 0) return false;
    ports.send([...viewers.keys()], "presence", now);
    return true;
  }

  return {
    isEmpty: () => viewers.size === 0,
    keys: () => (distinctKeys ??= [...new Set(keys.values())]),
    refusalOf,
    enter(connection, viewer, table, key, watched) {
      const refused = viewers.has(connection) ? undefined : refusalOf(viewer);
      if (refused) return refused;
      feed.start(connection, viewer, table, watched);
      if (viewer.role === "dm" && claims.length > 0) ports.send([connection], "claims", claims);
      viewers.set(connection, viewer);
      if (key) keys.set(connection, key);
      distinctKeys = undefined;
      if (viewers.size <= CROWD) void sharePresence();
      if (viewers.size > CROWD || !announce()) ports.send([connection], "presence", presence());
      return undefined;
    },
    leave,
    sharePresence,
    keepOnly(grants) {
      const held = new Set(grants.map(({ key }) => key));
      for (const [connection, key] of keys) {
        if (held.has(key)) continue;
        ports.dismiss([connection], whyRevoked(grants, viewers.get(connection) ?? SPECTATOR));
        leave(connection);
      }
      const before = claims;
      claims = claimsIn(grants);
      if (isDeepStrictEqual(before, claims)) return;
      const dms = [...viewers].flatMap(([connection, { role }]) => (role === "dm" ? connection : []));
      if (dms.length > 0) ports.send(dms, "claims", claims);
    },
    watch: feed.watch,
    restart: feed.restart,
    drawAhead: feed.drawAhead,
    prepare: feed.prepare,
    beat(seq) {
      if (viewers.size > 0) ports.send([...viewers.keys()], "heartbeat", { seq });
      announce();
      void sharePresence();
    },
  };
}
