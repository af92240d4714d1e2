import type { Command, Refused, Viewer } from "@dweomer/events";
import { rewind, say, setDice, undo } from "../room/decide";
import type { Scene } from "../scene";
import { act } from "./act";
import { addCharacter } from "./add-character";
import { adjust } from "./adjust";
import { activate, focus, release } from "./casting";
import { damage, healCharacter, revive } from "./health";
import { editRules } from "./house-rules";
import { cancel, interrupt } from "./interruption";
import { give, take } from "./items";
import { claim } from "./ownership";
import { subjectsOf } from "./permit";
import { sleep, wake } from "./sleep";
import { study } from "./study";
import { advance, settleDues } from "./time";

/** Applies the rules to a command that its sender may send. */
export function play(scene: Scene, command: Command, sender: Viewer): Refused | undefined {
  const subjects = subjectsOf(command);
  if (scene.forced) for (const character of subjects) scene.emit({ type: "dm.ruled", character });
  const refused = dispatch(scene, command, sender);
  if (!refused) settleDues(scene);
  return refused;
}

function dispatch(scene: Scene, command: Command, sender: Viewer): Refused | undefined {
  switch (command.type) {
    case "add-character":
      return addCharacter(scene, command, sender);
    case "claim":
      return claim(scene, command, sender);
    case "adjust":
      return adjust(scene, command);
    case "give":
      return give(scene, command);
    case "take":
      return take(scene, command);
    case "damage":
      return damage(scene, command);
    case "heal":
      return healCharacter(scene, command);
    case "revive":
      return revive(scene, command);
    case "activate":
      return activate(scene, command);
    case "focus":
      return focus(scene, command);
    case "release":
      return release(scene, command);
    case "cast":
      return activate(scene, command) ?? focus(scene, command) ?? release(scene, command);
    case "cancel":
      return cancel(scene, command);
    case "interrupt":
      return interrupt(scene, command);
    case "convert":
      return act(scene, { ...command, action: "convert", values: { slot: command.slot } }, sender);
    case "act":
      return act(scene, command, sender);
    case "study":
      return study(scene, command);
    case "sleep":
      return sleep(scene, command);
    case "wake":
      return wake(scene, command);
    case "advance":
      return advance(scene, command);
    case "set-options":
      return editRules(scene, { options: command.options, tables: {} });
    case "edit-rules":
      return editRules(scene, command);
    case "say":
      return say(scene, command);
    case "set-dice":
      return setDice(scene, command);
    case "rewind":
      return rewind(scene, command);
    case "undo":
      return undo(scene, command, sender);
  }
}
