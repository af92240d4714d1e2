import { SIDES, type Side } from "@dweomer/events";
import { inSegments, readSpan, secondsIn, segmentsIn } from "../../engine/dice/spans";
import { INITIATIVE, optionOf, roundSeconds } from "../../engine/rulebook/options";
import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import { present } from "../../engine/state/present";
import { can, is } from "../../engine/statechart/activity";
import { castingLevelOf } from "../../engine/system/casting-level";
import { focus } from "../casting/phases";

function rollForSide(scene: Scene, side: Side): number {
  const rolled = present(scene.game.combat, "fight").sides[side];
  if (rolled !== undefined) return rolled;
  const face = scene.dice(side).sum("initiative", "Initiative", 1, 10);
  scene.emit({ type: "side.rolled", side, face });
  return face;
}

/** C11: a bare number is added to the caster's count. A longer casting is given the round in which it falls due. */
function timeCasting(scene: Scene, { id, casting }: Character): number {
  if (!casting || casting.timing) return 0;
  const { actor } = scene.caster(id, casting.as);
  const text = actor.listed(casting.spell.name)?.castingTime ?? "0";
  const span = readSpan(text);
  const round = roundSeconds(scene.game);
  const measure = {
    level: castingLevelOf(actor),
    roundSeconds: round,
    dice: actor.dice,
    purpose: "casting-time",
    label: "Casting time",
  };
  if (span && inSegments(span)) return segmentsIn(span, measure);

  const seconds = span && secondsIn(span, measure);
  const due =
    seconds === undefined
      ? undefined
      : present(scene.game.combat, "fight").round + Math.max(1, Math.ceil(seconds / round)) - 1;
  scene.emit({ type: "casting.timed", character: id, round: due, unread: due === undefined ? text : undefined });
  return 0;
}

/** Gives these fighters their counts. Those who have declared a spell focus, if they still can. */
export function place(scene: Scene, ids: string[]): void {
  const bySide = optionOf(scene.game, INITIATIVE) === "side";
  const sideOf = (id: string): Side => present(scene.character(id).fighter, "fighter").side;
  // In the order of the sides, so that the dice never tell who joined first.
  if (bySide) for (const side of SIDES) if (ids.some((id) => sideOf(id) === side)) rollForSide(scene, side);
  for (const id of ids) {
    const character = scene.character(id);
    if (is(character, "dead")) continue;
    const rolled = bySide ? rollForSide(scene, sideOf(id)) : scene.dice(id).sum("initiative", "Initiative", 1, 10);
    scene.emit({ type: "fighter.placed", character: id, count: rolled + timeCasting(scene, character) });
    if (can(character, "cast.focused")) scene.attempt(() => focus(scene, { character: id }));
  }
}
