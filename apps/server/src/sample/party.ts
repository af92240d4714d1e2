import type { CommandOf, Draft } from "@dweomer/events";

export interface Member {
  player: string;
  character: Omit<Draft<CommandOf<"add-character">>, "type">;
}

/** Six casters, each under a different system. */
export const PARTY: Member[] = [
  {
    player: "Theo",
    character: {
      character: "valniss",
      name: "Valniss",
      profile: { armourClass: 6 },
      hp: 30,
      abilities: { con: 12, int: 18 },
      casters: [
        {
          class: "wizard",
          level: 12,
          system: "mana-strain",
          spells: ["Magic Missile", "Web", "Fireball", "Lightning Bolt", "Antimagic Shell", "Stone to Flesh"],
        },
      ],
    },
  },
  {
    player: "Priya",
    character: {
      character: "orla",
      name: "Orla",
      profile: { armourClass: 7 },
      hp: 24,
      abilities: { int: 17, wis: 12 },
      casters: [
        {
          class: "wizard",
          level: 10,
          system: "spell-points",
          spells: ["Magic Missile", "Web", "Fireball", "Ice Storm"],
        },
      ],
    },
  },
  {
    player: "Joan",
    character: {
      character: "hesper",
      name: "Hesper",
      profile: { armourClass: 2 },
      hp: 51,
      abilities: { wis: 17 },
      casters: [
        {
          class: "priest",
          level: 9,
          system: "blanks",
          prepared: ["Bless", "Cure Light Wounds", 1, 1, "Hold Person", 2, "Prayer", 3],
        },
      ],
    },
  },
  {
    player: "Ade",
    character: {
      character: "pell",
      name: "Pell",
      profile: { armourClass: 9 },
      hp: 16,
      abilities: { con: 11, int: 16 },
      coins: 300,
      casters: [{ class: "wizard", level: 4, system: "spirit", cantrips: [{ name: "Open or Close", target: 10 }] }],
    },
  },
  {
    player: "Mina",
    character: {
      character: "tamsin",
      name: "Tamsin",
      profile: { armourClass: 8 },
      hp: 19,
      abilities: { int: 15 },
      casters: [{ class: "wizard", level: 7, system: "mana-check", spells: ["Sleep", "Web", "Fire Ball"] }],
    },
  },
  {
    player: "Rafe",
    character: {
      character: "dunstan",
      name: "Dunstan",
      profile: { armourClass: 3 },
      hp: 38,
      abilities: { wis: 15 },
      casters: [
        {
          class: "priest",
          level: 5,
          system: "slots",
          prepared: ["Bless", "Light", "Cure Light Wounds", "Hold Person"],
        },
      ],
    },
  },
];
