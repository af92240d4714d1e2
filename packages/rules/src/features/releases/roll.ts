import { type CommandOf, isRefused, type Refused, refuse, type Viewer } from "@dweomer/events";
import { rollDice } from "../../engine/formula/dice-text";
import type { Scene } from "../../engine/scene/scene";
import { openRelease } from "../../engine/state/releases";
import { needsRuling, offerOf, releaseMeant } from "./offer";

function roll(scene: Scene, character: string, spell: string, notation: string): Refused | undefined {
  const { length } = scene.rolls;
  const rolled = rollDice(notation, scene.dice(character), "spell", spell);
  if (isRefused(rolled)) return rolled;
  const faces = scene.rolls.slice(length).flatMap((each) => each.faces);
  scene.emit({ type: "spell.rolled", character, spell, notation, total: Math.max(0, rolled.total), faces });
  return undefined;
}

/** C17: a release rolls its spell's dice, or offers them, if the command asks. It refuses nothing, as the spell is out. */
export function offerDice(scene: Scene, { character, spellDice }: CommandOf<"cast" | "release">): undefined {
  const release = spellDice && openRelease(scene.character(character), scene.game.clock);
  // A casting that failed or faltered has left an earlier release where it was.
  if (!release || release === scene.table.game.characters[character]?.release) return;
  const offer = offerOf(scene, character, release);
  const { spell, dice } = offer;
  const hasRolled = spellDice === "roll" && dice !== undefined && !roll(scene, character, spell, dice);
  if (!hasRolled && needsRuling(offer)) scene.emit({ type: "spell.offered", character, spell });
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
  scene.emit({ type: "spell.rolled", character, spell, notation, total });
  return undefined;
}
