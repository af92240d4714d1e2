import { type CommandOf, isRefused, type Refused, refuse } from "@dweomer/events";
import type { Deciders } from "../../engine/scene/feature";
import type { Scene } from "../../engine/scene/scene";
import { present } from "../../engine/state/present";
import { bearersOf } from "../../engine/state/targets";
import { cutShort } from "../effects/spells";
import { releaseMeant } from "./offer";
import { resolveSpell } from "./resolve";
import { rollSpell } from "./roll";

/** C17: a save is made with a d20 that reaches the target's number, and frees the target at once. */
function rollSaves(scene: Scene, command: CommandOf<"roll-saves">): Refused | undefined {
  const release = releaseMeant(scene, command);
  if (isRefused(release)) return release;
  const targets = [...new Set(command.targets)].map((id) => scene.character(id));
  const lacking = targets.find(({ profile }) => profile?.save === undefined);
  if (lacking) return refuse("invalid", `${lacking.name} has no save to roll against. Enter one, or mark it by hand.`);
  const caster = scene.character(command.character);
  const bearers = release.effect === undefined ? [] : bearersOf(scene.game.characters, caster, release.effect);
  for (const { id, profile } of targets) {
    const needed = present(profile?.save, "save");
    const saved = scene.dice(id).check("save", {
      label: "Saving throw",
      sides: 20,
      needs: `${needed} or more on d20`,
      outcome: (face) => face >= needed,
      reading: (face, passed) => `${face}, needing ${needed} or more. It ${passed ? "passes" : "fails"}.`,
    });
    scene.emit({ type: "save.made", character: id, by: caster.id, saved });
    const borne = saved && bearers.find(({ character }) => character === id);
    if (borne) cutShort(scene, borne);
  }
  return undefined;
}

export const deciders = {
  "roll-spell": rollSpell,
  "roll-saves": rollSaves,
  "resolve-spell": resolveSpell,
} satisfies Deciders;
