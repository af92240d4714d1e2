import type { Activity, Audience, CastingView, EffectView, ItemView, WholeCharacter } from "@dweomer/events";
import { Caster, castersOf } from "../caster";
import { routineOf } from "../interludes/routine";
import { findItemType } from "../items/types";
import { whenSlept } from "../nights";
import { offerFor } from "../offer";
import { negated, total } from "../price";
import type { Casting, Character, Effect, Table } from "../state";
import { casterView } from "./caster";
import { itemWays } from "./ways";

export function activityOf({ phase }: Character): Activity {
  if (phase === "releasing") throw new Error("An entry ended in the middle of a release.");
  return phase;
}

/** States are never changed in place, so a character that an entry left alone keeps its view, and is not diffed. */
const drawn = new WeakMap<Character, { against: unknown[] } & Record<Audience, WholeCharacter>>();

/** All that a character's view depends on, beyond the character. */
function surroundings({ game, room }: Table): unknown[] {
  return [game.clock, game.options, game.houseRules, game.spellPrices, room.spells];
}

export function characterView(table: Table, character: Character, audience: Audience): WholeCharacter {
  const against = surroundings(table);
  let views = drawn.get(character);
  if (!views?.against.every((each, index) => each === against[index])) {
    const party = draw(table, character);
    const { note, monster } = character;
    views = { against, party, dm: note === undefined && !monster ? party : { ...party, note, monster } };
    drawn.set(character, views);
  }
  return views[audience];
}

function effectView({ name, endsAt, duration, level }: Effect): EffectView {
  return endsAt === undefined ? { name, duration, unrolled: level === undefined ? undefined : true } : { name, endsAt };
}

function draw(world: Table, character: Character): WholeCharacter {
  const { name, visibility, owner, claimable, hp, abilities, coins, casting, lastCast, night, study, wakesAt } =
    character;
  const casters = castersOf(world, character);
  const asleep = character.phase === "sleeping" ? night : undefined;
  return {
    name,
    visibility,
    activity: activityOf(character),
    owner,
    lentTo: character.lentTo,
    claimable,
    hp: { now: hp.now, max: hp.max, burned: hp.burned },
    abilities,
    coins,
    hasBook: character.bookLostAt === undefined,
    items: character.items.map((item): ItemView => {
      // Who wrote a scroll may be a secret.
      const { author: _author, ...seen } = item;
      return { ...seen, summary: findItemType(item.type, casters)?.summary?.(item), ways: itemWays(casters, item) };
    }),
    casters: Object.fromEntries(casters.map((caster) => [caster.as, casterView(caster)])),
    casting: casting && castingView(new Caster(world, character.id, casting.as), casting),
    lastCast,
    sleep: asleep && { since: asleep.since, fullAt: whenSlept(asleep, asleep.needSeconds), restful: asleep.restful },
    study: study && { doing: study.doing, began: study.began, ends: study.ends },
    wakesAt,
    effects: Object.fromEntries(Object.entries(character.effects).map(([id, effect]) => [id, effectView(effect)])),
    spellDice: character.spellDice,
    routine: routineOf(world, character),
    justRisen: (night?.full && night.wokeAt === world.game.clock) || undefined,
    plans: character.plans,
  };
}

function castingView(caster: Caster, casting: Casting): CastingView {
  const { as, spell, push, reversed, paid, paidToActivate } = casting;
  const { phases, chancy, risk } = offerFor(caster, casting);
  return {
    as,
    spell: spell.name,
    level: spell.level,
    push: (push && risk !== undefined) || undefined,
    reversed,
    chancy: chancy || undefined,
    phases: {
      activate: paidToActivate ?? paid,
      focus: paidToActivate ? total(paid, negated(paidToActivate)) : total(phases.focus),
      release: total(phases.release),
    },
    dueRound: casting.timing?.round,
    unreadTime: casting.timing?.unread,
    paid,
  };
}
