import { type Command, isRefused, type Refused, type Viewer } from "@dweomer/events";
import { fillCup, type RollDie } from "../dice/cup";
import { standInFaces } from "../dice/stand-in";
import { type Decision, Scene } from "../scene";
import type { Table } from "../state";
import { rollerName } from "../tell/names";
import { forbidden, isPhysical, rollsFor, stale } from "./permit";
import { play } from "./play";

/** What a command comes to, or why it cannot be. The table is never changed: `evolve` does that, from the entry. */
export function decide(table: Table, sender: Viewer, command: Command, rollDie: RollDie): Decision | Refused {
  const refused = forbidden(table, sender, command) ?? stale(table, command);
  if (refused) return refused;

  const given = command.rolls ?? {};
  const typesDice = isPhysical(table.room, sender) && !command.rollRest;
  const asks = (who: string): boolean => typesDice && rollsFor(scene.game, sender, who);
  const nameOf = (who: string): string => rollerName(scene, who);
  const cup = fillCup({ given, rollDie, asks, nameOf });
  const scene: Scene = new Scene(
    table,
    cup.draw,
    command.force,
    (who, purpose) => asks(who) && !given[`${who}/${purpose}`],
  );
  const ruled = play(scene, command, sender);
  return cup.fault() ?? ruled ?? cup.leftOver() ?? { events: scene.events, rolls: scene.rolls };
}

/** Decides a command for a preview. It rolls nothing, and gives undefined where the result depends on a roll. */
export function rehearse(table: Table, sender: Viewer, command: Command): Decision | Refused | undefined {
  const decision = decide(table, sender, { ...command, rollRest: true }, standInFaces());
  const rolled = !isRefused(decision) && decision.rolls.some((roll) => roll.typed < roll.faces.length);
  return rolled ? undefined : decision;
}
