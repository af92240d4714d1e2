import type { Refused } from "@dweomer/events";
import { isRefused, refuse } from "@dweomer/events";
import type { Deciders } from "../../engine/scene/feature";
import type { Character } from "../../engine/state/character";
import { is } from "../../engine/statechart/activity";
import { comeBack } from "../activity/come-back";
import { blowOf } from "./blows";
import { heal, hurt, setHitPoints } from "./wounds";

function beyondHelp(character: Character): Refused | undefined {
  return is(character, "dead") ? refuse("busy", `${character.name} is dead. Only the DM can revive them.`) : undefined;
}

export const deciders = {
  damage(scene, command, sender) {
    const { character, amount } = command;
    const blow = beyondHelp(scene.character(character)) ?? blowOf(scene.game, sender, command, [character]);
    if (isRefused(blow)) return blow;
    hurt(scene, character, amount, blow);
    return undefined;
  },
  heal(scene, { character, amount, kind = "cure" }) {
    const refused = beyondHelp(scene.character(character));
    if (!refused) heal(scene, character, amount, kind);
    return refused;
  },
  revive(scene, { character }) {
    const fallen = scene.character(character);
    if (!is(fallen, "fallen")) return refuse("wrong-phase", `${fallen.name} is neither dead nor unconscious.`);
    scene.emit({ type: "dm.ruled", character });
    if (is(fallen, "dead")) comeBack(scene, character, "revived");
    else scene.emit({ type: "character.recovered", character });
    if (fallen.hp.now < 1) setHitPoints(scene, character, { now: 1 });
    return undefined;
  },
} satisfies Deciders;
