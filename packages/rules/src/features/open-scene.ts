import { noDice } from "../engine/dice/stand-in";
import type { SceneSetting, Wiring } from "../engine/scene/scene";
import { Scene } from "../engine/scene/scene";
import type { Table } from "../engine/scene/table";
import { SceneActor } from "./actor";
import { evolveGame } from "./evolve";

const WIRING: Wiring = { evolve: evolveGame, actorOf: (scene, who, system) => new SceneActor(scene, who, system) };

/** Without a setting, it is a scene in which nothing may be rolled. */
export function openScene(table: Table, setting: SceneSetting = { dice: noDice }): Scene {
  return new Scene(table, WIRING, setting);
}
