import {
  type CharacterFile,
  ENCOUNTER_FILE_VERSION,
  type Encounter,
  type EncounterFile,
  type Foe,
  isRefused,
  type Refused,
  refuse,
  type Viewer,
} from "@dweomer/events";
import type { Table } from "../../engine/scene/table";
import { noSuchEncounter, triedOut } from "../../features/encounters/decide";
import { THE_DM } from "../secrets/seen-moment";
import { characterFileOf } from "./character-file";

/** One of these monsters, as its own character file would have it at this table. */
function packed(table: Table, foe: Foe, systems: Encounter["systems"]): CharacterFile | Refused {
  const scene = triedOut(table, { foes: [{ ...foe, count: 1 }], systems });
  if (isRefused(scene)) return scene;
  const [id = ""] = Object.keys(scene.game.characters);
  return characterFileOf({ ...table, game: scene.game, systems: scene.systems }, THE_DM, id);
}

/** An encounter as it was prepared, with the spells and systems that its casters take from this table. */
export function encounterFileOf(table: Table, viewer: Viewer, id: string): EncounterFile | Refused {
  if (viewer.role !== "dm") return refuse("forbidden", "Only the DM can see encounters.");
  const encounter = new Map(Object.entries(table.room.encounters ?? {})).get(id);
  if (!encounter) return noSuchEncounter(id);
  const foes: Foe[] = [];
  const files = new Map<unknown, NonNullable<Encounter["systems"]>[number]>();
  for (const foe of encounter.foes) {
    const file = foe.casters?.length || foe.items?.length ? packed(table, foe, encounter.systems) : undefined;
    if (isRefused(file)) return file;
    foes.push(file ? { ...foe, ownSpells: file.character.ownSpells, fromFile: true } : foe);
    for (const system of file?.character.systems ?? []) files.set(system.id, system);
  }
  const systems = files.size > 0 ? [...files.values()] : undefined;
  return { dweomer: "encounter", version: ENCOUNTER_FILE_VERSION, encounter: { name: encounter.name, foes, systems } };
}
