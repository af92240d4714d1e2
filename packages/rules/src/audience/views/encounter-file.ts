import {
  ENCOUNTER_FILE_VERSION,
  type EncounterFile,
  type Foe,
  isRefused,
  type Refused,
  refuse,
  type Viewer,
} from "@dweomer/events";
import type { Table } from "../../engine/scene/table";
import { noSuchEncounter, triedOut } from "../../features/encounters/decide";
import { characterFileOf } from "./character-file";

/** A caster goes with whatever its own character file would carry of this table. */
function packFoe(table: Table, viewer: Viewer, foe: Foe): Foe | Refused {
  if (!foe.casters?.length && !foe.items?.length) return foe;
  const scene = triedOut(table, [{ ...foe, count: 1 }]);
  if (isRefused(scene)) return scene;
  const { game, systems } = scene;
  const file = characterFileOf({ ...table, game, systems }, viewer, Object.keys(game.characters)[0] ?? "");
  if (isRefused(file)) return file;
  const { ownSpells, fromFile } = file.character;
  return { ...foe, ownSpells, fromFile };
}

export function encounterFileOf(table: Table, viewer: Viewer, id: string): EncounterFile | Refused {
  if (viewer.role !== "dm") return refuse("forbidden", "Only the DM can see encounters.");
  const encounter = table.room.encounters?.[id];
  if (!encounter || !Object.hasOwn(table.room.encounters ?? {}, id)) return noSuchEncounter(id);
  const foes: Foe[] = [];
  for (const each of encounter.foes) {
    const foe = packFoe(table, viewer, each);
    if (isRefused(foe)) return foe;
    foes.push(foe);
  }
  return { dweomer: "encounter", version: ENCOUNTER_FILE_VERSION, encounter: { name: encounter.name, foes } };
}
