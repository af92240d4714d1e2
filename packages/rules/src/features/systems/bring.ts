import { type CommandOf, diff, type Refused, refuse, type Viewer } from "@dweomer/events";
import { systemsKnownToParty } from "../../engine/scene/known-systems";
import type { Scene } from "../../engine/scene/scene";
import { findSystem } from "../../engine/scene/table";
import type { Fit } from "../../engine/system/deeds";
import { noSuchSystem } from "../casters/decide";
import { defineSystem } from "./define";

/**
 * Gives the table the systems that a new character plays by and it lacks. Only the DM can, and one that it has is never
 * replaced. A system is as secret as the character who brings it.
 */
export function bringSystems(
  scene: Scene,
  { name, casters = [], systems: files = [] }: Pick<CommandOf<"add-character">, "name" | "casters" | "systems">,
  { sender, isOpen, fit }: { sender: Viewer; isOpen: boolean; fit?: Fit },
): Refused | undefined {
  const systems = sender.role === "dm" ? scene.systems : systemsKnownToParty(scene.table);
  for (const id of new Set(casters.map(({ system }) => system))) {
    const [here, file] = [findSystem({ systems }, id), files.find((each) => each.id === id)];
    if (here) {
      const theirs = file && scene.table.library?.format.read(file);
      if (theirs && diff({ ...theirs }, { ...here.file }))
        fit?.([`plays by this table's own version of “${here.name}”`]);
      continue;
    }
    if (!file && !fit) return noSuchSystem(systems, id);
    if (!file)
      return refuse("invalid", `${name} plays by "${id}". The DM must first load it under “Systems of magic”.`);
    if (sender.role !== "dm") {
      return refuse("forbidden", `${name} plays by a system that is new to this table, so the DM must bring them.`);
    }
    const refused = defineSystem(scene, { system: file, hidden: !isOpen });
    if (refused) return refuse(refused.refusal.code, `${name}'s system cannot be used. ${refused.refusal.message}`);
  }
  return undefined;
}
