import type { Abilities, SystemFile } from "@dweomer/events";

/** The caster on whom a draft is tried. */
export interface Sample {
  name: string;
  className: string;
  level: number;
  abilities: Abilities;
}

/** What the DM has changed of the sample. The rest follows the draft. */
export interface SampleChanges {
  className?: string;
  level?: number;
  abilities?: Partial<Abilities>;
}

export const SAMPLE_ID = "sample";

export function sampleFor(system: SystemFile | undefined, changes: SampleChanges): Sample {
  const chosen = system?.classes.find(({ name }) => name === changes.className) ?? system?.classes[0];
  const usual = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12, [chosen?.score ?? "int"]: 16 };
  return {
    name: "Wren",
    className: chosen?.name ?? "wizard",
    level: changes.level ?? 5,
    abilities: { ...usual, ...changes.abilities },
  };
}

const WIZARD_SPELLS = [
  "Magic Missile",
  "Mirror Image",
  "Haste",
  "Ice Storm",
  "Teleport",
  "Disintegrate",
  "Finger of Death",
  "Maze",
  "Time Stop",
];
const PRIEST_SPELLS = ["Bless", "Hold Person", "Prayer", "Free Action", "Flame Strike", "Blade Barrier", "Holy Word"];

/** One spell of each level, from the 1st. A table's own list borrows the wizard's. */
export function sampleSpells(list: string): string[] {
  return list === "priest" ? PRIEST_SPELLS : WIZARD_SPELLS;
}
