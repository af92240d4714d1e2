import type { CastingEvent, CastOutcome, Price } from "@dweomer/events";
import { type Move, step } from "../machine";
import { present } from "../present";
import { total } from "../price";
import type { Character } from "../state";

export function evolveCasting(character: Character, event: CastingEvent, clock: number): Character {
  const { phase } = character;
  switch (event.type) {
    case "cast.activated": {
      const casting = { ...event.manner, as: event.as, spell: event.spell, paid: {} };
      return { ...character, phase: step(phase, "activate"), casting, lastCast: undefined };
    }
    case "cast.focused": {
      const casting = present(character.casting, "casting to focus");
      return { ...character, phase: step(phase, "focus"), casting: { ...casting, paidToActivate: casting.paid } };
    }
    case "release.begun":
      return { ...withTurnUsed(character), phase: step(phase, "release") };
    case "release.faltered":
      return { ...character, phase: step(phase, "falter") };
    case "cast.released":
      return ended(withRelease(character, clock), "resolve", "released");
    case "cast.failed":
      return ended(character, "resolve", "failed");
    case "cast.cancelled":
      return ended(character, "cancel", "cancelled");
    case "cast.interrupted":
      return ended(withTurnUsed(character), "interrupt", "interrupted");
  }
}

/** Counts a payment towards the casting in progress, if there is one. */
export function withPayment(character: Character, price: Price): Character {
  const { casting } = character;
  return casting ? { ...character, casting: { ...casting, paid: total(casting.paid, price) } } : character;
}

/** C11: a release, or a casting that is broken, is a fighter's action for the round. */
function withTurnUsed(character: Character): Character {
  const { fighter } = character;
  return fighter?.count === undefined ? character : { ...character, fighter: { ...fighter, acted: true } };
}

function ended(character: Character, move: Move, outcome: CastOutcome): Character {
  const phase = step(character.phase, move);
  const { spell, paid } = present(character.casting, "casting to end");
  return { ...character, phase, casting: undefined, lastCast: { spell: spell.name, outcome, paid } };
}

/** Stamps the spell in the caster's book. A spell read from an item is no practice. */
function withRelease(character: Character, clock: number): Character {
  const { as, spell, scroll } = present(character.casting, "casting to release");
  const caster = present(character.casters[as], "such caster");
  const entry = caster.spells[spell.name];
  if (!entry || scroll) return character;
  const releases = caster.releases + 1;
  const spells = { ...caster.spells, [spell.name]: { ...entry, lastRelease: { at: clock, order: releases } } };
  return { ...character, casters: { ...character.casters, [as]: { ...caster, releases, spells } } };
}
