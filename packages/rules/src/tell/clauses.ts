import {
  ABILITIES,
  ABILITY_NAMES,
  type CharacterEvent,
  type EventOf,
  type Prose,
  type SpellStatus,
  spanText,
  type Visibility,
} from "@dweomer/events";
import type { Character, Room } from "../state";
import { counted, hoursText, listed, signed } from "../words";
import { fightClause } from "./fight-clauses";
import type { Glimpse } from "./secrecy";

/** What an event is told against: the character just before it, and the names that the reader may see. */
export interface Setting {
  character: Character;
  clock: number;
  room: Room;
  /** The entry is a ruling on this character. */
  ruled: boolean;
  nameOf(id: string | undefined): string | undefined;
}

const GLIMPSES: Record<Glimpse["type"], string> = {
  "character.added": "joins the table",
  "cast.activated": "begins a spell",
  "cast.focused": "focuses a spell",
  "cast.released": "releases a spell",
  "cast.failed": "loses a spell",
  "cast.cancelled": "lets a spell go",
  "cast.interrupted": "is interrupted",
  "hp.lost": "is hurt",
  "sleep.began": "falls asleep",
  "sleep.ended": "wakes",
  "study.began": "begins to study",
  "study.ended": "stops studying",
  "character.collapsed": "falls unconscious",
  "character.recovered": "comes round",
  "character.died": "dies",
  "character.revived": "returns to life",
};

const SHOWN: Record<Visibility, string> = {
  open: "is revealed to the party",
  masked: "is in sight, with no numbers shown",
  hidden: "is hidden from the party",
};

/** What a character did, to follow the name: "releases Fireball". Bookkeeping has no clause. */
export function clauseOf(event: CharacterEvent | Glimpse, setting: Setting): Prose | undefined {
  if ("masked" in event) return [GLIMPSES[event.type]];
  const clause =
    magicClause(event, setting) ??
    bodyClause(event, setting) ??
    belongingsClause(event, setting) ??
    fightClause(event, setting.character, setting.clock);
  return typeof clause === "string" ? [clause] : clause;
}

function remark(why: string | undefined): string {
  return why ? ` (${why})` : "";
}

function magicClause(event: CharacterEvent, { character, nameOf, ruled }: Setting): Prose | string | undefined {
  switch (event.type) {
    case "cast.activated":
      return [event.manner.push ? "pushes and activates " : "activates ", { spell: event.spell.name }];
    case "cast.focused":
      return ["focuses ", { spell: event.spell }];
    case "release.faltered":
      return ["falters, and is still focused on ", { spell: event.spell }];
    case "cast.released": {
      const { reversed, blank, ritual, scroll, target } = character.casting ?? {};
      const name = target === character.id ? undefined : nameOf(target);
      const from = (blank && " from a blank") || (ritual && " as a ritual") || (scroll && " from an item") || "";
      const upon: Prose = name ? [" on ", { name }] : [];
      return ["releases ", { spell: event.spell }, reversed ? " reversed" : "", from, ...upon, remark(event.why)];
    }
    case "cast.failed":
      return ["fails to cast ", { spell: event.spell }, remark(event.why)];
    case "cast.cancelled":
      return ["cancels ", { spell: event.spell }];
    case "cast.interrupted":
      return ["loses ", { spell: event.spell }, " to an interruption"];
    case "caster.added":
      return `becomes a level ${event.level} ${event.as}`;
    case "caster.removed":
      return `is no longer a ${event.as}`;
    case "plan.ended":
      return event.told;
    case "level.changed":
      return `is now a level ${event.level} ${event.as}`;
    case "pool.sized":
      return `now has ${signed(event.now)} of ${event.max} ${event.pool}`;
    case "pool.set":
      return `now has ${signed(event.now)} ${event.pool}`;
    case "spell.marked":
      // A sitting that begins tells of its spell itself.
      if (event.status === "learning" && !ruled) return undefined;
      return markClause(event, character.casters[event.as]?.spells[event.spell.name]?.status);
    case "spell.struck": {
      const barred = character.casters[event.as]?.spells[event.spell]?.status === "barred";
      return [barred ? "may try again to learn " : "no longer has ", { spell: event.spell }];
    }
    case "spell.studied":
      return ["has now studied ", { spell: event.spell }, ` for ${hoursText(event.seconds)}`];
    case "caster.noted":
      return event.told;
    case "study.began":
      return ["begins ", ...event.doing];
    case "study.ended":
      return [event.finished ? "ends a sitting of " : "breaks off ", ...(character.study?.doing ?? [])];
    default:
      return undefined;
  }
}

function markClause({ spell, status }: EventOf<"spell.marked">, was: SpellStatus | undefined): Prose {
  const verbs: Record<SpellStatus, string> = {
    known: was === "forgotten" ? "remembers " : "learns ",
    learning: "takes up ",
    forgotten: "forgets ",
    barred: "fails to learn ",
  };
  return [verbs[status], { spell: spell.name }];
}

function bodyClause(event: CharacterEvent, { character, clock }: Setting): string | undefined {
  switch (event.type) {
    case "hp.lost":
      return `takes ${event.amount} damage`;
    case "hp.healed":
      return event.amount > 0 ? undefined : "gains nothing from the healing";
    case "hp.set":
      return `now has ${signed(event.now)} of ${event.max} hit points${remark(event.burned ? `${event.burned} burned` : "")}`;
    case "character.collapsed": {
      const verb = character.phase === "unconscious" ? "stays" : "falls";
      return `${verb} unconscious${event.until === undefined ? "" : ` for ${spanText(event.until - clock)}`}`;
    }
    case "character.recovered":
    case "character.died":
    case "character.revived":
    case "character.added":
      return GLIMPSES[event.type];
    case "sleep.began":
      return event.restful ? "falls asleep" : "falls into a restless sleep";
    case "sleep.ended":
      return "wakes";
    case "night.filled":
      return "has a full night";
    case "abilities.changed": {
      const changed = ABILITIES.filter((ability) => event.abilities[ability] !== character.abilities[ability]);
      const scores = changed.map((ability) => `${ABILITY_NAMES[ability]} ${event.abilities[ability]}`);
      return scores.length > 0 ? `now has ${listed(scores)}` : undefined;
    }
    default:
      return undefined;
  }
}

function belongingsClause(event: CharacterEvent, { character, room }: Setting): Prose | string | undefined {
  switch (event.type) {
    case "character.renamed":
      return ["is the new name of ", { name: character.name }];
    case "owner.changed":
      if (event.claimable) return "waits to be claimed";
      if (event.owner === character.owner) return character.claimable ? "no longer waits to be claimed" : undefined;
      return `is now played by ${(event.owner && room.seats[event.owner]?.name) ?? "the DM"}`;
    case "character.lent":
      return event.to ? `is lent to ${room.seats[event.to]?.name}` : "is no longer on loan";
    case "character.retired":
      return "retires";
    case "character.recalled":
      return "comes out of retirement";
    case "character.cleared":
      return "leaves the table";
    case "visibility.changed":
      return SHOWN[event.visibility];
    case "note.written":
      return event.note ? "has a new note from the DM" : "no longer has a note";
    case "armour.changed":
      return `now wears ${counted(event.armour, "point")} of armour`;
    case "book.lost":
      return "is without the spellbook";
    case "book.regained":
      return "has the spellbook again";
    case "coins.counted":
      return event.coins === undefined ? "no longer keeps a purse" : `now has ${counted(event.coins, "coin")}`;
    case "item.gained":
      return ["gains ", { spell: event.item.name }];
    case "item.lost": {
      const name = character.items.find(({ id }) => id === event.item)?.name ?? "an item";
      return character.casting ? undefined : ["no longer has ", { spell: name }, remark(event.why)];
    }
    default:
      return undefined;
  }
}
