import { randomUUID } from "node:crypto";
import { type Draft, LIMITS, type OpenedTable, type TableKeys } from "@dweomer/events";
import { importFile, request } from "../../apps/server/src/testing/client";
import { fileOf, type Play, playCampaign, seatOf } from "./campaign";
import { arrivalOf, CASTERS, type Member, MONSTER, PARTY } from "./party";

const UNDOS = 250;
const REPLAY_PAGES = 30;
const PREVIEWS = 10;
/** After the line that is corrected. Every fifth is chat, which a correction does not count. */
const LATER_ENTRIES = 1_100;

const SPELLS = Array.from({ length: LIMITS.spellsPerCaster }, (_, index) => ({
  name: `Charm ${index}`,
  list: "wizard",
  level: (index % 5) + 1,
}));
const SAGE: Member = {
  character: "Sage",
  caster: { class: "wizard", level: 10, system: "mana-strain", spells: SPELLS.map(({ name }) => name) },
  spell: "Charm 4",
};
const WOUND: Draft = { type: "damage", character: MONSTER.character, amount: 1 };

/** A table at which every request is as dear as the limits allow. */
export interface Crowd {
  file: string;
  characters: string[];
  /** The seqs before the undos, of the line to correct, and of the last entry. */
  marks: Record<"undos" | "line" | "last", number>;
}

/** A campaign of this length. Then 200 characters arrive, the DM undoes 250 moves, and play goes on. */
export function playCrowd(length: number): Crowd {
  const crowd: Omit<Crowd, "file"> = { characters: [], marks: { undos: 0, line: 0, last: 0 } };
  function sequel(play: Play): void {
    play({ type: "add-spells", spells: SPELLS });
    let table = play(arrivalOf(SAGE, seatOf(0)));
    for (let count = PARTY.length + 2; count < LIMITS.characters; count++) {
      table = play(arrivalOf({ ...(CASTERS[4] as Member), character: `Extra${count}` }, seatOf(1)));
    }
    crowd.characters = Object.keys(table.game.characters);
    crowd.marks.undos = table.seq;
    for (let undo = 0; undo < UNDOS; undo++) {
      play(WOUND);
      play({ type: "rewind", to: table.seq }, undefined, table.game);
    }
    crowd.marks.line = play(WOUND).seq;
    for (let later = 0; later < LATER_ENTRIES; later++) {
      const move: Draft = later % 2 ? WOUND : { type: "heal", character: MONSTER.character, amount: 1 };
      crowd.marks.last = play(later % 5 ? move : { type: "say", text: "Onward." }).seq;
    }
  }
  return { file: fileOf(playCampaign(length, sequel)), ...crowd };
}

export interface Answered {
  status: number;
  bytes: number;
}

/** Reads an answer to its end and keeps none of it, so that the client does little work. */
async function drained(pending: Promise<Response>): Promise<Answered> {
  const { status, body } = await pending;
  let bytes = 0;
  for await (const chunk of body ?? []) bytes += chunk.length;
  return { status, bytes };
}

export interface CrowdedTable extends OpenedTable {
  /** Each of the dearest things that can be asked for, by name. They leave the game as they found it. */
  demands: Record<string, () => Promise<Answered[]>>;
}

export async function importCrowd(
  url: string,
  hostKey: string,
  { file, characters, marks }: Crowd,
): Promise<CrowdedTable> {
  const { table, keys } = await importFile(url, hostKey, file);
  const base = `${url}/api/tables/${table}`;
  const { seats }: TableKeys & { seats: Record<string, string> } = await (
    await request(`${base}/keys`, keys.dm)
  ).json();

  const ask = (path: string, key?: string, body?: object): Promise<Answered> =>
    drained(request(`${base}/${path}`, key, body));
  const several = (count: number, each: (index: number) => Promise<Answered>) => () =>
    Promise.all(Array.from({ length: count }, (_, index) => each(index)));
  const send = (draft: Draft): Promise<Answered> => ask("commands", keys.dm, { id: randomUUID(), ...draft });
  const rewind: Draft = { type: "rewind", to: marks.last };
  const correction: Draft = { type: "amend", entry: marks.line, command: { ...WOUND, amount: 2 } };
  const plans = characters.map((character) => ({ character, queue: [{ plan: "rest" as const, days: 5 }] }));
  const cast: Draft = { type: "cast", character: "sage", spell: SAGE.spell };

  return {
    table,
    keys,
    demands: {
      "history over undos": several(1, () => ask(`history?after=${marks.undos}`, keys.watch)),
      export: several(1, () => ask("export", keys.dm)),
      "previews with 1,000 spells": several(PREVIEWS, () => ask("preview", seats[seatOf(0)], cast)),
      "replay pages": several(REPLAY_PAGES, (page) =>
        ask(`history?after=${1 + Math.floor((page * (marks.undos - 700)) / REPLAY_PAGES)}`, keys.watch),
      ),
      "preview far back": several(1, () => ask("preview", keys.dm, correction)),
      search: several(1, () => ask("search?text=basilisk", keys.watch)),
      "downtime and a correction": async () => [
        await send({ type: "downtime", days: 5, plans }),
        await send(rewind),
        await send(correction),
        await send(rewind),
      ],
    },
  };
}
