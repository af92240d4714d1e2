import type { CommandOf, Draft, NewCaster } from "@dweomer/events";
import type { TestTable } from "../../apps/server/src/testing/client";

export interface Member {
  character: string;
  caster: NewCaster;
  /** What they cast, again and again. */
  spell: string;
}

const names = (list: string): string[] => list.split(/,\s+/);

const BOOK = names(`Magic Missile, Shield, Sleep, Detect Magic, Light, Web, Invisibility, Knock, Mirror Image,
  Dispel Magic, Fly, Lightning Bolt`);
const PRAYERS = names(`Bless, Command, Cure Light Wounds, Light, Sanctuary, Aid, Augury, Chant, Hold Person,
  Dispel Magic, Prayer, Remove Curse`);
const CANTRIPS = names(`Candle Thumb, Clean Slate, Hearth Breath, Needle North, Snuff, Borrowed Voice, Ghost Chalk,
  Open or Close, Mend, Chill, Glimmer, Hush`).map((name) => ({ name, target: 8 }));

const wizard = (system: string): NewCaster => ({ class: "wizard", level: 10, system, spells: BOOK });
const priest = (system: string): NewCaster => ({
  class: "priest",
  level: 12,
  system,
  prepared: [...PRAYERS, "Command", "Command", "Command"],
});

/** One caster of each system, with a dozen spells each. */
export const CASTERS: Member[] = [
  { character: "Valniss", caster: wizard("mana-strain"), spell: "Lightning Bolt" },
  { character: "Orla", caster: wizard("spell-points"), spell: "Magic Missile" },
  { character: "Hesper", caster: priest("blanks"), spell: "Command" },
  { character: "Pell", caster: { class: "wizard", level: 10, system: "spirit", cantrips: CANTRIPS }, spell: "Snuff" },
  { character: "Tamsin", caster: wizard("mana-check"), spell: "Magic Missile" },
  { character: "Dunstan", caster: priest("slots"), spell: "Command" },
];

/** With the DM, they make a table of six clients. */
export const PARTY = CASTERS.slice(0, 5);

/** The same five, all on mana and strain. */
export const PLAIN_PARTY: Member[] = PARTY.map(({ character }) => ({
  character,
  caster: wizard("mana-strain"),
  spell: "Lightning Bolt",
}));

type NewCharacter = Draft<CommandOf<"add-character">>;

export const HIT_POINTS = 60;

export const MONSTER: NewCharacter = {
  type: "add-character",
  character: "troll",
  name: "Troll",
  hp: HIT_POINTS,
  visibility: "masked",
};

export function arrivalOf({ character, caster }: Member, owner: string): NewCharacter {
  const abilities = { int: 17, wis: 17, con: 14 };
  return {
    type: "add-character",
    character: character.toLowerCase(),
    name: character,
    hp: HIT_POINTS,
    abilities,
    casters: [caster],
    owner,
  };
}

export function castOf({ character, spell }: Member): Draft {
  return { type: "cast", character: character.toLowerCase(), spell };
}

/** Fills the table with the party, and returns the players' keys. */
export async function seatParty(table: TestTable, party: Member[] = PARTY): Promise<string[]> {
  const keys: string[] = [];
  for (const member of party) {
    const { seat, key } = await table.takeSeat(`Player ${keys.length + 1}`);
    await table.send(arrivalOf(member, seat));
    keys.push(key);
  }
  await table.send(MONSTER);
  return keys;
}
