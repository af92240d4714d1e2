import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { openTable } from "../../../apps/server/src/testing/client";
import { seatParty } from "../party";
import { type Running, scratchFolder, startServer } from "../processes";
import { MIX, type Move, scriptOf, type Workload } from "../script";
import type { PlayedTable, Side } from "./side";
import { type Audience, gather } from "./sockets";

export const HOST_KEY = randomUUID();

/** The id under which a table defines the system that its workload copies. */
export const OWN_SYSTEM = "house";

const BUILT_SERVER = fileURLToPath(new URL("../../../apps/server/dist/dweomer.js", import.meta.url));

export interface Hosting {
  data?: string;
  redis?: string;
  /** The folder for a CPU profile. */
  profile?: string;
}

export function serveDweomer({ data = scratchFolder(), redis, profile }: Hosting = {}): Promise<Running> {
  const profiling = profile ? ["--cpu-prof", "--cpu-prof-dir", profile] : [];
  const store = redis ? ["--redis", redis] : ["--data", data];
  const flags = ["--port", "0", "--rate-limit", "0", ...store];
  return startServer([...profiling, BUILT_SERVER, "serve", ...flags], { DWEOMER_HOST_KEY: HOST_KEY });
}

/** The DM is the audience's first client, and the party comes next. */
export function playScript(audience: Audience, script: Move[]): PlayedTable {
  let played = 0;
  return {
    async play() {
      const { player = -1, draft } = script[played++ % script.length] as Move;
      await audience.send(player + 1, { id: randomUUID(), ...draft });
      return draft.type;
    },
    close: audience.close,
  };
}

/** The clients are dealt out among the nodes in turn. */
export async function openParty(nodes: Running[], spectators = 0, workload: Workload = MIX): Promise<PlayedTable> {
  const urlOf = (client: number): string => (nodes[client % nodes.length] as Running).url;
  const table = await openTable(urlOf(0), HOST_KEY);
  if (workload.copies) {
    const file = (await table.ask(`systems/${workload.copies}/file`)) as object;
    await table.send({ type: "define-system", system: { ...file, id: OWN_SYSTEM } });
  }
  const keys = [table.keys.dm, ...(await seatParty(table, workload.party))];
  const watched = [
    [],
    ...workload.party.map(({ character }) => (workload.opensSpells ? [character.toLowerCase()] : [])),
  ];
  const audience = await gather(
    keys.map((key, client) => ({ url: urlOf(client), table: table.id, key, watch: watched[client] })),
    Array(spectators).fill({ url: urlOf(0), table: table.id, key: table.keys.watch }),
  );
  return playScript(audience, scriptOf(await table.view(), workload));
}

export async function startDweomer(hosting: Hosting, workload: Workload = MIX): Promise<Side> {
  const server = await serveDweomer(hosting);
  return { name: "Dweomer", server, openTable: (spectators) => openParty([server], spectators, workload) };
}
