import { type Intent, isRefused, type Price, type Refused, refuse, type SpellFigures } from "@dweomer/events";
import type { Actor } from "../actor";
import { can } from "../machine";
import { castingRulesOf, offerFor } from "../offer";
import type { Scene } from "../scene";
import { findInBook } from "../spells/access";
import { applyCure } from "../spells/cures";
import { spellInReach } from "../spells/reach";
import type { Attempt } from "../state";
import type { Offer } from "../system";
import { chooseCaster } from "./choose-caster";
import { takeCoins } from "./coins";
import { startEffect } from "./effects";
import { weighWounds } from "./health";
import { hindranceTo } from "./hindrance";
import { makeReady } from "./interruption";

/** A later phase may say `push` too, in case the pools have shrunk since the activation. */
type NextPhase = Pick<Intent, "character" | "push">;

export function activate(scene: Scene, intent: Intent): Refused | undefined {
  const { character, spell: name = "", scroll, push, blank, ritual, reversed, target, power, stake } = intent;
  const actor = chooseCaster(scene, intent, (each) => findInBook(each, name) !== undefined);
  if (isRefused(actor)) return actor;
  if ((blank || ritual) && !actor.system.slots)
    return refuse("invalid", `${actor.name}'s magic has no blanks and no rituals.`);
  const spell = makeReady(scene, character, "activate") ?? spellMeant(actor, intent);
  if (isRefused(spell)) return spell;

  const manner = { scroll, push, blank, ritual, reversed, target, power, stake, forced: scene.forced || undefined };
  const offer = accept(actor, { ...manner, spell });
  if (isRefused(offer)) return offer;
  scene.emit({ type: "cast.activated", character, as: actor.as, spell, manner });
  payPhase(actor, offer.phases.activate, "to activate");
  return undefined;
}

export function focus(scene: Scene, command: NextPhase): Refused | undefined {
  const phase = nextPhase(scene, command, "focus");
  if (isRefused(phase)) return phase;
  scene.emit({ type: "cast.focused", character: command.character, spell: phase.attempt.spell.name });
  payPhase(phase.actor, phase.offer.phases.focus, "to focus");
  return undefined;
}

export function release(scene: Scene, command: NextPhase): Refused | undefined {
  const phase = nextPhase(scene, command, "release");
  if (isRefused(phase)) return phase;
  const { actor, attempt, offer } = phase;
  const about = { character: actor.id, spell: attempt.spell.name };

  scene.emit({ type: "release.begun", ...about });
  takeCoins(scene, actor.id, (offer.price.coins ?? 0) - actor.paid("coins"), "for the casting");
  const { outcome, why, strength, aftermath } = castingRulesOf(actor, attempt).release(actor, attempt);
  scene.emit({ type: outcome === "faltered" ? "release.faltered" : `cast.${outcome}`, ...about, why });
  // C5: a spell that kills or stuns its own caster still takes effect.
  if (outcome === "released") {
    applyCure(actor, attempt);
    startEffect(actor, attempt, strength);
  }
  weighWounds(scene, actor.id);
  aftermath?.();
  return undefined;
}

function spellMeant(actor: Actor, { spell: name, scroll, reversed }: Intent): SpellFigures | Refused {
  if (scroll !== undefined && name === undefined) {
    const held = actor.character.items.find((item) => item.id === scroll)?.spell;
    return held ?? refuse("not-found", `${actor.name} has no such scroll or wand.`);
  }
  if (name === undefined || scroll !== undefined) return refuse("invalid", "Name either a spell or a scroll to cast.");
  return spellInReach(actor, name, reversed);
}

/** The system's terms for an attempt, if the caster can meet them (C6). */
function accept(actor: Actor, attempt: Attempt): Offer | Refused {
  const offer = offerFor(actor, attempt);
  if (attempt.forced) return offer;
  const unpushed = offer.risk && !attempt.push;
  const risky = unpushed ? refuse("needs-push", `${attempt.spell.name} needs a push. ${offer.risk}.`) : undefined;
  return actor.overrule(hindranceTo(actor) ?? offer.barred ?? risky) ?? offer;
}

function nextPhase(
  scene: Scene,
  { character, push }: NextPhase,
  move: "focus" | "release",
): { actor: Actor; attempt: Attempt; offer: Offer } | Refused {
  const { name, phase, casting } = scene.character(character);
  if (!casting) return refuse("wrong-phase", `${name} has no spell to ${move}.`);
  if (!can(phase, move)) {
    return refuse("wrong-phase", move === "focus" ? `${name} is already focused.` : `${name} must focus first.`);
  }
  const actor = scene.actor(character, casting.as);
  const attempt = { ...casting, push: casting.push || push, forced: casting.forced || scene.forced };
  const offer = accept(actor, attempt);
  return isRefused(offer) ? offer : { actor, attempt, offer };
}

function payPhase(actor: Actor, price: Price, why: string): void {
  for (const [pool, amount] of Object.entries(price)) actor.pay(pool, amount, why);
}
