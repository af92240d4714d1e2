import type { Activity, Audience, CastingView, ItemView, WholeCharacter } from "@dweomer/events";
import { Caster, castersOf } from "../caster";
import { findItemType } from "../items/types";
import { whenSlept } from "../nights";
import { offerFor } from "../offer";
import { negated, total } from "../price";
import type { Casting, Character, Game, World } from "../state";
import { casterView } from "./caster";
import { itemWays } from "./ways";

export function activityOf({ phase }: Character): Activity {
  if (phase === "releasing") throw new Error("An entry ended in the middle of a release.");
  return phase;
}

/** States are never changed in place, so a character that an entry left alone keeps its view, and is not diffed. */
const drawn = new WeakMap<Character, { game: Game } & Record<Audience, WholeCharacter>>();

function sameRules(one: Game, other: Game): boolean {
  return one.clock === other.clock && one.options === other.options && one.houseRules === other.houseRules;
}

export function characterView(world: World, character: Character, audience: Audience): WholeCharacter {
  let views = drawn.get(character);
  if (!views || !sameRules(views.game, world.game)) {
    const party = draw(world, character);
    views = { game: { ...world.game, characters: {} }, party, dm: { ...party, note: character.note } };
    drawn.set(character, views);
  }
  return views[audience];
}

function draw(world: World, character: Character): WholeCharacter {
  const { name, visibility, owner, claimable, hp, abilities, coins, casting, lastCast, night, study, wakesAt } =
    character;
  const casters = castersOf(world, character);
  const asleep = character.phase === "sleeping" ? night : undefined;
  return {
    name,
    visibility,
    activity: activityOf(character),
    owner,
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
    paid,
  };
}
