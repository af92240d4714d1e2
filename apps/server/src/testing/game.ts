import type { CommandOf, Draft } from "@dweomer/events";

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
