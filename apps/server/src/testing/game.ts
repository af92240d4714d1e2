import type { CommandOf, Draft, Prose } from "@dweomer/events";

type NewCharacter = Draft<CommandOf<"add-character">>;

export function wizard(character: string, fields: Partial<NewCharacter> = {}): NewCharacter {
  return {
    type: "add-character",
    character,
    name: character,
    hp: 500,
    abilities: { int: 18, con: 14, wis: 12 },
    casters: [{ class: "wizard", level: 10, system: "mana-strain", spells: ["Magic Missile", "Fireball"] }],
    ...fields,
  };
}

export function refusal(code: string): { refusal: { code: string } } {
  return { refusal: { code } };
}

export function wordsOf({ prose }: { prose: Prose }): string {
  return prose.map((piece) => (typeof piece === "string" ? piece : Object.values(piece).join(""))).join("");
}

/** Valniss, about to be pushed past both his strain and his mana by Stone to Flesh. */
export const STRAINED_VALNISS: NewCharacter = wizard("valniss", {
  name: "Valniss",
  hp: 30,
  visibility: "open",
  abilities: { con: 12, int: 18 },
  casters: [
    {
      class: "wizard",
      level: 12,
      system: "mana-strain",
      spells: ["Magic Missile", "Stone to Flesh"],
      pools: { mana: 39, strain: 2 },
    },
  ],
});
