import { type CommandOf, isRefused, type Refused, refuse, type Viewer } from "@dweomer/events";
import { rollDice } from "../../engine/formula/dice-text";
import type { Scene } from "../../engine/scene/scene";
import { openRelease } from "../../engine/state/releases";
import { offerOf, releaseMeant } from "./offer";

function roll(scene: Scene, character: string, spell: string, notation: string): Refused | undefined {
  const { length } = scene.rolls;
  const rolled = rollDice(notation, scene.dice(character), "spell", spell);
  if (isRefused(rolled)) return rolled;
  const faces = scene.rolls.slice(length).flatMap((each) => each.faces);
  scene.emit({ type: "spell.rolled", character, spell, notation, total: Math.max(0, rolled.total), faces });
  return undefined;
}

/** C17: a release rolls its spell's dice, or offers them, if the command asks. It refuses nothing, as the spell is out. */
export function offerDice(
  scene: Scene,
  { character, spellDice }: Pick<CommandOf<"release">, "character" | "spellDice">,
): undefined {
  const release = spellDice && openRelease(scene.character(character), scene.game.clock);
  // A casting that failed or faltered has left an earlier release where it was.
  if (!release || release === scene.table.game.characters[character]?.release) return;
  const { spell, does, dice, save, stops } = offerOf(scene, character, release);
  const hasRolled = spellDice === "roll" && dice !== undefined && !roll(scene, character, spell, dice);
  // Its targets are not asked about, since they may be hidden.
  if (!hasRolled && (does ?? save ?? stops)) scene.emit({ type: "spell.offered", character, spell });
}

/** Catches a slip in typing what real dice came to, where they are dice of one kind and a bonus. */
function outOfRange(notation: string, total: number): Refused | undefined {
  const [, count, sides, bonus = 0] = /^(\d+)d(\d+)(?: \+ (\d+))?$/.exec(notation) ?? [];
  if (count === undefined) return undefined;
  const [least, most] = [Number(count) + Number(bonus), Number(count) * Number(sides) + Number(bonus)];
  return total < least || total > most
    ? refuse("invalid", `${notation} comes to between ${least} and ${most}.`)
    : undefined;
}

/** C17: a player rolls their own spell's dice, once. */
export function rollSpell(scene: Scene, command: CommandOf<"roll-spell">, sender: Viewer): Refused | undefined {
  const release = releaseMeant(scene, command);
  if (isRefused(release)) return release;
  const { character, spell, total } = command;
  if (release.rolled && sender.role !== "dm")
    return refuse("forbidden", `${spell} has been rolled. Only the DM can roll it again.`);
  const notation = offerOf(scene, character, release).dice;
  if (notation === undefined) return refuse("invalid", `${spell} has no dice to roll.`);
  if (total === undefined) return roll(scene, character, spell, notation);
  const refused = scene.overrule(outOfRange(notation, total));
  if (!refused) scene.emit({ type: "spell.rolled", character, spell, notation, total });
  return refused;
}
