import type { Command, Refused, Viewer } from "@dweomer/events";
import { type FindFace, fillCup, type RollDie } from "../dice/cup";
import { standInFaces } from "../dice/stand-in";
import { type Decision, Scene } from "../scene";
import type { Table } from "../state";
import { rollerName } from "../tell/names";
import { isPhysical, rollsFor, turnedAway } from "./permit";
import { play } from "./play";

/** What a command comes to, or why it cannot be. The table is never changed: `evolve` does that, from the entry. */
export function decide(table: Table, sender: Viewer, command: Command, rollDie: RollDie): Decision | Refused {
  return decideWith(table, sender, command, (die) => rollDie(die.sides));
}

export function decideWith(table: Table, sender: Viewer, command: Command, findFace: FindFace): Decision | Refused {
  const refused = turnedAway(table, sender, command);
  if (refused) return refused;
  const hopeless = command.force ? refusalInRehearsal(table, sender, command) : undefined;
  if (hopeless) return hopeless;

  const given = command.rolls ?? {};
  const typesDice = isPhysical(table.room, sender) && !command.rollRest;
  const asks = (who: string): boolean => typesDice && rollsFor(scene.game, sender, who);
  const nameOf = (who: string): string => rollerName(scene, who);
  const cup = fillCup({ given, roll: (die) => findFace(die, table.seq + 1), asks, nameOf });
  const scene: Scene = new Scene(
    table,
    cup.draw,
    command.force,
    (who, purpose) => asks(who) && !given[`${who}/${purpose}`],
  );
  const ruled = play(scene, command, sender);
  return cup.fault() ?? ruled ?? cup.leftOver() ?? { events: scene.events, rolls: scene.rolls };
}

/** Forcing ends what a character was doing, which can roll dice before the command itself has been checked. */
function refusalInRehearsal(table: Table, sender: Viewer, command: Command): Refused | undefined {
  const standIn = standInFaces();
  return play(new Scene(table, ({ sides }) => ({ face: standIn(sides), typed: false }), true), command, sender);
}
