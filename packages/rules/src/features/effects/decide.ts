import { type CommandOf, LIMITS, type Refused, refuse } from "@dweomer/events";
import { hasDice, inSegments, readSpan, type Span, secondsIn } from "../../engine/dice/spans";
import { roundSeconds } from "../../engine/rulebook/options";
import type { CasterRef } from "../../engine/scene/caster-ref";
import type { Deciders } from "../../engine/scene/feature";
import { levelCastAt } from "../../engine/scene/offer";
import type { Scene } from "../../engine/scene/scene";
import { castingLevelOf } from "../../engine/system/casting-level";
import type { Attempt } from "../../engine/system/casting-rules";
import type { Due } from "../../engine/system/deeds";

const PURPOSE = "effect-duration";

/** These leave nothing to count down, and nothing for the DM to end. */
const OVER_AT_ONCE = /^(instant|permanent$)/i;

/** A bare number is no duration, since it names no unit. */
function readDuration(text: string | undefined): Span | undefined {
  const span = text === undefined ? undefined : readSpan(text);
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
  level: number;
  /** The share of its duration that it lasts. */
  strength?: number;
}

function beginEffect(scene: Scene, character: string, beginning: Beginning): void {
  const { name, duration, level, strength } = beginning;
  const { effects } = scene.character(character);
  let effect = name;
  for (let copy = 2; effects[effect]; copy += 1) effect = `${name} ${copy}`;
  const span = readDuration(duration);
  // Play does not stop for these dice. At a table with real ones, the effect waits until someone rolls them.
  const unrolled = span && hasDice(span) && scene.wouldAsk(character, PURPOSE);
  const endsAt = span && !unrolled ? scene.game.clock + measured(scene, character, span, beginning) : undefined;
  scene.emit({ type: "effect.began", character, effect, name, duration, endsAt, ...(unrolled && { level, strength }) });
}

/** C12: a released spell runs on its caster's card, where it is exactly as secret as the caster is. */
export function startEffect(scene: Scene, caster: CasterRef, attempt: Attempt, strength?: number): void {
  const { who, actor } = caster;
  const { spell } = attempt;
  const duration = actor.listed(spell.name)?.duration;
  const running = Object.values(scene.character(who.character).effects);
  if (!duration || OVER_AT_ONCE.test(duration) || running.length >= LIMITS.effectsPerCharacter) return;
  // A spell that only the DM can time is shown once, however often it is cast.
  if (!readDuration(duration) && running.some(({ name, endsAt }) => name === spell.name && endsAt === undefined))
    return;
  beginEffect(scene, who.character, { name: spell.name, duration, level: levelCastAt(caster, attempt), strength });
}

function addEffect(scene: Scene, { character, name, duration }: CommandOf<"add-effect">): Refused | undefined {
  if (Object.keys(scene.character(character).effects).length >= LIMITS.effectsPerCharacter) {
    return refuse("too-large", `A character has at most ${LIMITS.effectsPerCharacter} running effects.`);
  }
  const level = Math.max(1, ...scene.casters(character).map(({ actor }) => castingLevelOf(actor)));
  beginEffect(scene, character, { name, duration, level });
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

function endEffect(scene: Scene, { character, effect }: CommandOf<"end-effect">): Refused | undefined {
  if (!scene.character(character).effects[effect]) return noSuchEffect(scene, character);
  scene.emit({ type: "effect.ended", character, effect });
  return undefined;
}

export function effectDues(scene: Scene, character: string): Due[] {
  return Object.entries(scene.character(character).effects).flatMap(([effect, { endsAt }]) =>
    endsAt === undefined ? [] : [{ at: endsAt, happen: () => scene.emit({ type: "effect.ended", character, effect }) }],
  );
}

export const deciders = {
  "add-effect": addEffect,
  "time-effect": timeEffect,
  "end-effect": endEffect,
} satisfies Deciders;
