import { type CommandOf, LIMITS, type Refused, refuse, type Viewer } from "@dweomer/events";
import { hasDice, inSegments, type Span, secondsIn } from "../../engine/dice/spans";
import { readSpellSpan } from "../../engine/formula/span";
import { roundSeconds } from "../../engine/rulebook/options";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Deciders } from "../../engine/scene/feature";
import { levelCastAt } from "../../engine/scene/offer";
import type { Scene } from "../../engine/scene/scene";
import type { Effect } from "../../engine/state/character";
import type { Game } from "../../engine/state/game";
import { castingLevelOf } from "../../engine/system/casting-level";
import type { Attempt } from "../../engine/system/casting-rules";
import type { Due } from "../../engine/system/deeds";
import { likelyStriker } from "../order/striker";
import { hasComeTo, openOrder } from "../order/turns";

const PURPOSE = "effect-duration";

/** These leave nothing to count down, and nothing for the DM to end. */
const OVER_AT_ONCE = /^(instant|permanent$)/i;

/** A bare number is no duration, since it names no unit. */
function readDuration(text: string | undefined): Span | undefined {
  const span = text === undefined ? undefined : readSpellSpan(text);
  return span && !inSegments(span) ? span : undefined;
}

function measured(scene: Scene, roller: string, span: Span, { name, level, strength = 1 }: Beginning): number {
  const label = `Duration of ${name}`;
  const seconds = secondsIn(span, {
    level,
    roundSeconds: roundSeconds(scene.game),
    dice: scene.dice(roller),
    purpose: PURPOSE,
    label,
  });
  return Math.floor(seconds * strength);
}

interface Beginning {
  name: string;
  duration?: string;
  /** In place of a `duration`, how long it lasts. */
  seconds?: number;
  level: number;
  /** The share of its duration that it lasts. */
  strength?: number;
  byDm?: boolean;
}

/** C12: the count on which an effect begins, if a round is being played: its caster's, or else the one in play. */
function countNow(game: Game, character: string, byDm: boolean): Effect["count"] {
  const { combat, clock } = game;
  if (combat?.stage !== "act" || clock >= (combat.rolledAt ?? clock) + roundSeconds(game)) return undefined;
  const fighters = openOrder(game, combat, character);
  const actor =
    fighters[!byDm && character in fighters ? character : (likelyStriker({ ...combat, fighters }, [character]) ?? "")];
  return actor && (actor.count ?? "last");
}

export function beginEffect(scene: Scene, character: string, beginning: Beginning): void {
  const { name, duration, level, strength, byDm = false } = beginning;
  const { effects } = scene.character(character);
  let effect = name;
  for (let copy = 2; effects[effect]; copy += 1) effect = `${name} ${copy}`;
  const span = readDuration(duration);
  // Play does not stop for these dice. At a table with real ones, the effect waits until someone rolls them.
  const unrolled = span && hasDice(span) && scene.wouldAsk(character, PURPOSE);
  const seconds = span && !unrolled ? measured(scene, character, span, beginning) : beginning.seconds;
  const endsAt = seconds === undefined ? undefined : scene.game.clock + seconds;
  const count = countNow(scene.game, character, byDm);
  scene.emit({
    type: "effect.began",
    character,
    effect,
    name,
    duration,
    endsAt,
    count,
    byDm,
    ...(unrolled && { level, strength }),
  });
}

/** C12: a released spell runs on its caster's card, where it is exactly as secret as the caster is. */
export function startEffect(
  scene: Scene,
  caster: CasterRef,
  attempt: Attempt,
  { name, strength }: Pick<Beginning, "name" | "strength">,
): void {
  const { who, actor } = caster;
  const duration = actor.listed(attempt.spell.name)?.duration;
  const running = Object.values(scene.character(who.character).effects);
  if (!duration || OVER_AT_ONCE.test(duration) || running.length >= LIMITS.effectsPerCharacter) return;
  // A spell that only the DM can time is shown once, however often it is cast.
  if (!readDuration(duration) && running.some((each) => each.name === name && each.endsAt === undefined)) return;
  beginEffect(scene, who.character, { name, duration, level: levelCastAt(caster, attempt), strength });
}

function addEffect(scene: Scene, { character, name, duration }: CommandOf<"add-effect">): Refused | undefined {
  if (Object.keys(scene.character(character).effects).length >= LIMITS.effectsPerCharacter) {
    return refuse("too-large", `A character has at most ${LIMITS.effectsPerCharacter} running effects.`);
  }
  const level = Math.max(1, ...scene.casters(character).map(({ actor }) => castingLevelOf(actor)));
  beginEffect(scene, character, { name, duration, level, byDm: true });
  return undefined;
}

function noSuchEffect(scene: Scene, character: string): Refused {
  return refuse("not-found", `That effect is not running on ${scene.character(character).name}.`);
}

function timeEffect(scene: Scene, { character, effect, seconds }: CommandOf<"time-effect">): Refused | undefined {
  const running = scene.character(character).effects[effect];
  if (!running) return noSuchEffect(scene, character);
  const { name, began, duration, level, strength } = running;
  const span = readDuration(duration);
  if (seconds) scene.emit({ type: "effect.timed", character, effect, endsAt: scene.game.clock + seconds });
  else if (span && level)
    scene.emit({
      type: "effect.timed",
      character,
      effect,
      endsAt: began + measured(scene, character, span, { name, level, strength }),
    });
  else return refuse("invalid", `${name} has no dice to roll. Say how long it lasts.`);
  return undefined;
}

/** C12: a player can end only what their own character began. */
function endEffect(scene: Scene, { character, effect }: CommandOf<"end-effect">, sender: Viewer): Refused | undefined {
  const { name, effects } = scene.character(character);
  const running = effects[effect];
  if (!running) return noSuchEffect(scene, character);
  if (running.byDm && sender.role !== "dm")
    return refuse("forbidden", `The DM put ${running.name} on ${name}, so only the DM can end it.`);
  scene.emit({ type: "effect.ended", character, effect, early: true });
  return undefined;
}

/** C12: in a fight, an effect outlasts the start of its last round until its count comes, or the clock moves on. */
function awaitsCount(game: Game, character: string, endsAt: number, count: Effect["count"]): boolean {
  const { combat } = game;
  if (!combat || count === undefined) return false;
  const isItsRound = combat.stage === "act" && (combat.rolledAt ?? 0) >= endsAt;
  return !isItsRound || count === "last" || !hasComeTo(count, openOrder(game, combat, character), combat);
}

export function effectDues(scene: Scene, character: string): Due[] {
  return Object.entries(scene.character(character).effects).flatMap(([effect, { endsAt, count }]) => {
    if (endsAt === undefined) return [];
    const at = awaitsCount(scene.game, character, endsAt, count) ? endsAt + 1 : endsAt;
    return { at, happen: () => scene.emit({ type: "effect.ended", character, effect }) };
  });
}

export const deciders = {
  "add-effect": addEffect,
  "time-effect": timeEffect,
  "end-effect": endEffect,
} satisfies Deciders;
