import type { Draft, NewCaster } from "@dweomer/events";
import type { TestTable } from "../apps/server/src/testing/client";

const wizard = (level: number, system: string, spells: string[]): NewCaster => ({
  class: "wizard",
  level,
  system,
  spells,
});
const armed = (className: string, armourClass: number, stats: string) => ({ className, level: 7, armourClass, stats });

const PARTY = {
  Quill: {
    hp: 29,
    profile: armed("Thief", 5, "THAC0 17 · 1d6 · backstab ×3"),
    favouriteRolls: { "Short sword": { notation: "1d20+1", speed: 1 }, Backstab: { notation: "3d6" } },
  },
  Wren: { hp: 14, profile: { armourClass: 8 }, casters: [wizard(5, "mana-strain", ["Mirror Image", "Haste"])] },
  Ilvane: { hp: 21, profile: { armourClass: 7 }, casters: [wizard(7, "spell-points", ["Fireball", "Magic Missile"])] },
  Serelith: {
    hp: 55,
    profile: { className: "Paladin", level: 7, armourClass: 2 },
    uses: { "Lay on hands": { max: 14, per: "day" as const, heals: true } },
  },
  Odran: {
    hp: 38,
    profile: { armourClass: 3 },
    casters: [{ class: "priest", level: 6, system: "slots", prepared: ["Bless", "Command", "Hold Person", "Prayer"] }],
  },
  Brannoch: { hp: 61, profile: armed("Fighter", 1, "THAC0 14 · 1d8+3 · 3 attacks in 2 rounds") },
};

const FOES: Draft[] = [
  {
    type: "add-character",
    character: "vashtor",
    name: "Vashtor",
    hp: 16,
    visibility: "masked",
    profile: { armourClass: 4, save: 12 },
    casters: [{ ...wizard(5, "slots", ["Shield", "Stinking Cloud"]), prepared: ["Shield", "Stinking Cloud"] }],
  },
  {
    type: "start-combat",
    characters: [...Object.keys(PARTY).map((name) => name.toLowerCase()), "vashtor"],
    foes: ["vashtor"],
  },
  {
    type: "add-monsters",
    character: "gnoll",
    name: "Gnoll",
    hp: 11,
    count: 8,
    profile: { armourClass: 5, save: 17, speed: 5, stats: "HD 2 · THAC0 19 · 2d4 · morale 11" },
  },
  {
    type: "add-monsters",
    character: "flind",
    name: "Flind",
    hp: 19,
    profile: { armourClass: 5, save: 16, speed: 7, stats: "HD 2+3 · THAC0 17 · 1d6+1 · morale 12" },
  },
];

const DECLARED: Draft[] = [
  { type: "set-options", options: { speeds: true } },
  { type: "declare", characters: ["quill"], action: { name: "Short sword", speed: 1 } },
  { type: "declare", characters: ["serelith"], action: { name: "Long sword", speed: 5 } },
  { type: "declare", characters: ["brannoch"], action: { name: "Two-handed sword", speed: 10 } },
  { type: "activate", character: "wren", spell: "Mirror Image" },
  {
    type: "activate",
    character: "ilvane",
    spell: "Fireball",
    targets: ["gnoll-3", "gnoll-4", "gnoll-6", "flind-1", "vashtor"],
  },
  { type: "activate", character: "odran", spell: "Prayer" },
  { type: "activate", character: "vashtor", spell: "Stinking Cloud" },
];

/** Quill acts on 3, Wren 4, Ilvane 5, Vashtor 6, Serelith 7, Odran 8, the gnolls 9, the flind 11 and Brannoch 12. */
export const INITIATIVE: Draft = {
  type: "roll-initiative",
  rolls: { "party/initiative": [2], "foes/initiative": [4] },
};

/** Six against ten, with everything declared. One player has the whole party: gives that seat's key. */
export async function fightAtTheFord(table: TestTable): Promise<string> {
  const { seat, key } = await table.takeSeat("Theo");
  for (const [name, sheet] of Object.entries(PARTY))
    await table.send({
      type: "add-character",
      character: name.toLowerCase(),
      name,
      owner: seat,
      abilities: { int: 17 },
      ...sheet,
    });
  for (const draft of [...FOES, ...DECLARED]) await table.send(draft);
  return key;
}
