import { type CommandOf, type Prose, type Refused, refuse } from "@dweomer/events";
import type { Actor } from "../actor";
import { study } from "../decide/study";
import { noDice } from "../dice/stand-in";
import { Scene } from "../scene";
import type { Character, Table } from "../state";

/** Begins the study that readies this caster as before, if one is wanted and the rules allow it. */
export function beginRoutine(actor: Actor): boolean {
  const { scene, id: character, as } = actor;
  const order = actor.character.phase === "idle" ? actor.system.routine?.(actor) : undefined;
  return order !== undefined && !scene.attempt(() => study(scene, { ...order, character, as }));
}

/** A character sits at one study at a time, so one with several classes gets ready once for each. */
export function getReady(scene: Scene, { characters }: CommandOf<"get-ready">): Refused | undefined {
  const begun = [...new Set(characters)].filter((id) => scene.actors(id).some(beginRoutine));
  return begun.length > 0 ? undefined : refuse("wrong-phase", "There is nothing to get ready just now.");
}

/** What `get-ready` would begin for this character: "preparing spells". */
export function routineOf(table: Table, { id, phase }: Character): Prose | undefined {
  if (phase !== "idle") return undefined;
  const scene = new Scene(table, noDice);
  return scene.actors(id).some(beginRoutine) ? scene.character(id).study?.doing : undefined;
}
