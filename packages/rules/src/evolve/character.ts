import type { CharacterEvent, EventOf } from "@dweomer/events";
import { evolveFighter } from "../combat/evolve";
import type { Character } from "../state";
import { isMoreVisible } from "../visibility";
import { evolveCaster } from "./caster";
import { evolveCasting, withPayment } from "./casting";
import { evolveEffects } from "./effects";
import { evolveHealth } from "./health";
import { evolveRest } from "./rest";

export function newCharacter({
  character,
  name,
  hp,
  abilities,
  visibility,
  monster,
}: EventOf<"character.added">): Character {
  return {
    id: character,
    name,
    visibility,
    monster,
    reveals: [],
    phase: "idle",
    hp: { now: hp, max: hp, burned: 0, deep: 0 },
    abilities,
    armour: 0,
    items: [],
    casters: {},
    effects: {},
    spellDice: {},
  };
}

export function evolveCharacter(
  character: Character,
  event: Exclude<CharacterEvent, { type: `character.${"added" | "retired" | "recalled" | "cleared"}` }>,
  { clock, seq }: { clock: number; seq: number },
): Character {
  switch (event.type) {
    case "character.renamed":
      return { ...character, name: event.name };
    case "owner.changed":
      return { ...character, owner: event.owner, claimable: event.claimable, lentTo: undefined };
    case "character.lent":
      return { ...character, lentTo: event.to };
    case "visibility.changed": {
      const { visibility: from, reveals } = character;
      const revealed = isMoreVisible(event.visibility, from);
      return { ...character, visibility: event.visibility, reveals: revealed ? [...reveals, { seq, from }] : reveals };
    }
    case "note.written":
      return { ...character, note: event.note || undefined };
    case "abilities.changed":
      return { ...character, abilities: event.abilities };
    case "armour.changed":
      return { ...character, armour: event.armour };
    case "book.lost":
      return { ...character, bookLostAt: clock };
    case "book.regained":
      return { ...character, bookLostAt: undefined };
    case "coins.counted":
      return { ...character, coins: event.coins };
    case "coins.paid": {
      const coins = character.coins === undefined ? undefined : character.coins - event.amount;
      return withPayment({ ...character, coins }, { coins: event.amount });
    }
    case "item.gained":
      return { ...character, items: [...character.items, event.item] };
    case "item.charged": {
      const { item: id, charges } = event;
      return { ...character, items: character.items.map((item) => (item.id === id ? { ...item, charges } : item)) };
    }
    case "item.lost":
      return { ...character, items: character.items.filter((item) => item.id !== event.item) };
    case "dice.kept":
      return { ...character, spellDice: { ...character.spellDice, [event.spell]: event.notation } };
    case "effect.began":
    case "effect.timed":
    case "effect.ended":
      return { ...character, effects: evolveEffects(character.effects, event, clock) };
    case "fighter.joined":
    case "fighter.placed":
    case "fighter.acted":
    case "fighter.left":
    case "casting.timed":
      return evolveFighter(character, event);
    case "plans.kept":
      return { ...character, plans: event.plans.length > 0 ? event.plans : undefined };
    case "plan.ended":
    case "dm.ruled":
      return character;
    case "hp.lost":
    case "hp.burned":
    case "hp.healed":
    case "hp.set":
    case "character.collapsed":
    case "character.recovered":
    case "character.died":
    case "character.revived":
      return evolveHealth(character, event);
    case "cast.activated":
    case "cast.focused":
    case "release.begun":
    case "release.faltered":
    case "cast.released":
    case "cast.failed":
    case "cast.cancelled":
    case "cast.interrupted":
      return evolveCasting(character, event, clock);
    case "night.began":
    case "night.filled":
    case "sleep.began":
    case "sleep.ended":
    case "study.began":
    case "study.ended":
      return evolveRest(character, event, clock);
    default:
      return evolveCaster(character, event);
  }
}
