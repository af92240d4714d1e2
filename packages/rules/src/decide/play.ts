import { type Command, type Refused, refuse, type Viewer } from "@dweomer/events";
import {
  endCombat,
  endRound,
  endTurn,
  joinCombat,
  leaveCombat,
  rollInitiative,
  startCombat,
  timeCasting,
} from "../combat/decide";
import { addMonsters } from "../combat/monsters";
import { makeCamp, resumeCamp, strikeCamp } from "../interludes/camp";
import { downtime } from "../interludes/downtime";
import { getReady } from "../interludes/routine";
import { rewind, say, setDice, undo } from "../room/decide";
import { dispute, uphold } from "../room/disputes";
import { addSpells, removeSpells } from "../room/own-spells";
import { removeSeat, setClosed } from "../room/seats";
import { beginSession, endSession, nameSession } from "../room/sessions";
import type { Scene } from "../scene";
import { act } from "./act";
import { addCharacter } from "./add-character";
import { adjust } from "./adjust";
import { withinBudget } from "./budget";
import { activate, focus, release } from "./casting";
import { addEffect, endEffect, timeEffect } from "./effects";
import { damage, healCharacter, revive } from "./health";
import { editRules, priceSpell } from "./house-rules";
import { cancel, interrupt } from "./interruption";
import { give, take } from "./items";
import { claim, handOver, lend } from "./ownership";
import { subjectsOf } from "./permit";
import { addClass, recall, removeCaster, retire } from "./roster";
import { sleep, wake } from "./sleep";
import { study } from "./study";
import { advance, settleDues } from "./time";
import { apply, roll } from "./tray";

/** Applies the rules to a command that its sender may send. */
export function play(scene: Scene, command: Command, sender: Viewer): Refused | undefined {
  return withinBudget(scene, () => playAndSettle(scene, command, sender));
}

function playAndSettle(scene: Scene, command: Command, sender: Viewer): Refused | undefined {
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
    case "add-caster":
      return addClass(scene, command);
    case "remove-caster":
      return removeCaster(scene, command);
    case "hand-over":
      return handOver(scene, command.character, { owner: command.to });
    case "lend":
      return lend(scene, command);
    case "retire":
      return retire(scene, command);
    case "recall":
      return recall(scene, command);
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
    case "start-combat":
      return startCombat(scene, command);
    case "join-combat":
      return joinCombat(scene, command);
    case "leave-combat":
      return leaveCombat(scene, command);
    case "add-monsters":
      return addMonsters(scene, command);
    case "roll-initiative":
      return rollInitiative(scene);
    case "end-turn":
      return endTurn(scene, command);
    case "time-casting":
      return timeCasting(scene, command);
    case "end-round":
      return endRound(scene);
    case "end-combat":
      return endCombat(scene, command);
    case "add-effect":
      return addEffect(scene, command);
    case "time-effect":
      return timeEffect(scene, command);
    case "end-effect":
      return endEffect(scene, command);
    case "camp":
      return makeCamp(scene, command);
    case "resume-camp":
      return resumeCamp(scene, command);
    case "strike-camp":
      return strikeCamp(scene);
    case "get-ready":
      return getReady(scene, command);
    case "downtime":
      return downtime(scene, command);
    case "roll":
      return roll(scene, command, sender);
    case "apply":
      return apply(scene, command);
    case "add-spells":
      return addSpells(scene, command);
    case "remove-spells":
      return removeSpells(scene, command);
    case "price-spell":
      return priceSpell(scene, command);
    case "set-options":
      return editRules(scene, { options: command.options, tables: {} });
    case "edit-rules":
      return editRules(scene, command);
    case "say":
      return say(scene, command);
    case "set-dice":
      return setDice(scene, command);
    case "remove-seat":
      return removeSeat(scene, command);
    case "close-table":
    case "reopen-table":
      return setClosed(scene, command.type === "close-table");
    case "rewind":
      return rewind(scene, command);
    case "undo":
      return undo(scene, command, sender);
    case "amend":
      return refuse("invalid", "An amendment cannot be decided without the log that it corrects.");
    case "dispute":
      return dispute(scene, command, sender);
    case "uphold":
      return uphold(scene, command);
    case "begin-session":
      return beginSession(scene, command);
    case "end-session":
      return endSession(scene);
    case "name-session":
      return nameSession(scene, command);
  }
}
