import { SIDES, type Side } from "@dweomer/events";
import { inSegments, secondsIn, segmentsIn } from "../../engine/dice/spans";
import { readSpellSpan } from "../../engine/formula/span";
import { INITIATIVE, optionOf, roundSeconds, SPEEDS } from "../../engine/rulebook/options";
import type { Scene } from "../../engine/scene/scene";
import type { Character } from "../../engine/state/character";
import { present } from "../../engine/state/present";
import { can, is } from "../../engine/statechart/activity";
import { castingLevelOf } from "../../engine/system/casting-level";
import { focus } from "../casting/phases";
import { stopWaiting } from "../time/pass-time";

/** C11: a d10, or in B/X a d6. */
function rollFor(scene: Scene, who: string): number {
  return scene.dice(who).sum("initiative", "Initiative", 1, scene.game.combat?.highestFirst ? 6 : 10);
}

function rollForSide(scene: Scene, side: Side): number {
  const rolled = present(scene.game.combat, "fight").sides[side];
  if (rolled !== undefined) return rolled;
  const face = rollFor(scene, side);
  scene.emit({ type: "side.rolled", side, face });
  return face;
}

/** C11: in 2e a bare number is added to the caster's count. A longer casting is given the round in which it falls due. */
function timeCasting(scene: Scene, { id, casting }: Character): number {
  if (!casting || casting.timing) return 0;
  const { actor } = scene.caster(id, casting.as);
  const text = actor.listed(casting.spell.name)?.castingTime ?? "0";
  const span = readSpellSpan(text);
  const round = roundSeconds(scene.game);
  const measure = {
    level: castingLevelOf(actor),
    roundSeconds: round,
    dice: actor.dice,
    purpose: "casting-time",
    label: "Casting time",
  };
  if (span && inSegments(span)) return scene.game.combat?.highestFirst ? 0 : segmentsIn(span, measure);

  const seconds = span && secondsIn(span, measure);
  const due =
    seconds === undefined
      ? undefined
      : present(scene.game.combat, "fight").round + Math.max(1, Math.ceil(seconds / round)) - 1;
  scene.emit({ type: "casting.timed", character: id, round: due, unread: due === undefined ? text : undefined });
  return 0;
}

/** C11: what an action adds to the count. A spell takes the action's place. */
export function speedOf({ game }: Scene, { casting, fighter, profile }: Character): number {
  if (casting || !optionOf(game, SPEEDS) || game.combat?.highestFirst) return 0;
  return (fighter?.action ?? profile)?.speed ?? 0;
}

/** Whose die gives this fighter's count: its own, or its side's. */
function rollerOf({ game }: Scene, { id, fighter }: Character): string {
  return optionOf(game, INITIATIVE) === "side" ? present(fighter, "fighter").side : id;
}

/** Whoever has declared a spell focuses, if they still can. */
function focusDeclared(scene: Scene, id: string): void {
  if (can(scene.character(id), "cast.focused")) scene.attempt(() => focus(scene, { character: id }));
}

/** Gives these fighters their counts. */
export function place(scene: Scene, ids: string[]): void {
  const rollers = new Map(ids.map((id) => [id, rollerOf(scene, scene.character(id))]));
  // In the order of the sides, so that the dice never tell who joined first.
  for (const side of SIDES) if ([...rollers].some(([id, who]) => who === side && who !== id)) rollForSide(scene, side);
  for (const [id, who] of rollers) {
    const character = scene.character(id);
    if (is(character, "dead")) continue;
    const rolled = who === id ? rollFor(scene, id) : rollForSide(scene, present(character.fighter, "fighter").side);
    scene.emit({
      type: "fighter.placed",
      character: id,
      count: rolled + timeCasting(scene, character) + speedOf(scene, character),
    });
    focusDeclared(scene, id);
  }
}

/** The same, but a die that belongs to a seat with real dice is left for that seat to roll. */
export function placeOrAsk(scene: Scene, ids: string[]): void {
  const { sides } = present(scene.game.combat, "fight");
  const asked = new Set<string>();
  for (const id of ids) {
    const who = rollerOf(scene, scene.character(id));
    if (who in sides || !scene.leftToSeat(who, "initiative")) continue;
    scene.emit({ type: "roll.awaited", character: id, who, purpose: "initiative", label: "initiative" });
    focusDeclared(scene, id);
    asked.add(id);
  }
  place(
    scene,
    ids.filter((id) => !asked.has(id)),
  );
}

/** Makes whatever rolls were left to these characters' seats. A side's die places the whole side. */
export function rollAwaited(scene: Scene, ids: string[]): void {
  stopWaiting(scene, ids);
  const rolling = Object.values(scene.game.characters).filter(({ fighter }) => fighter?.rolling);
  const rollers = rolling.filter(({ id }) => ids.includes(id)).map((each) => rollerOf(scene, each));
  place(
    scene,
    rolling.filter((each) => rollers.includes(rollerOf(scene, each))).map(({ id }) => id),
  );
}
