import type { Draft } from "@dweomer/events";
import fc from "fast-check";

/** Anything that might befall a wizard. Many will be refused, which is part of the test. */
export function movesOf(character: string): fc.Arbitrary<Draft> {
  const spell = fc.constantFrom("Magic Missile", "Fireball");
  return fc.oneof(
    fc
      .tuple(fc.constantFrom("cast", "activate"), spell)
      .map(([type, spell]) => ({ type, character, spell, push: true })),
    fc.constantFrom("focus", "release", "cancel", "interrupt").map((type) => ({ type, character })),
    fc.tuple(fc.constantFrom("damage", "heal"), fc.nat(8)).map(([type, n]) => ({ type, character, amount: n + 1 })),
    fc.constantFrom("sleep", "wake").map((type) => ({ type, characters: [character] })),
    fc.nat(90).map((mana) => ({ type: "adjust" as const, character, pools: { mana } })),
    fc.constant({ type: "study" as const, character, kind: "review", minutes: 30 }),
  );
}

export const advances: fc.Arbitrary<Draft> = fc
  .integer({ min: 1, max: 900 })
  .map((minutes) => ({ type: "advance", minutes }));

/** A number stands for a rewind, to an entry no earlier than `floor`. */
export function draftOf(step: Draft | number, floor: number, head: number): Draft {
  return typeof step === "number" ? { type: "rewind", to: floor + (step % (head - floor + 1)) } : step;
}
