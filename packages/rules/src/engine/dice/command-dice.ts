import { type Refused, refuse } from "@dweomer/events";
import type { Die, DieSource } from "./dice";
import { standInFaces } from "./stand-in";

export type RollDie = (sides: number) => number;

/** Finds a face for a die of entry `seq` that has none: by rolling it or, for a preview, by supposing one. */
export type FindFace = (die: Die, seq: number) => number;

export interface DiceSetting {
  /** The command's `rolls`. */
  given: Record<string, number[]>;
  roll(die: Die): number;
  /** Whether a face that was not given is asked for, and not rolled. */
  asks(who: string): boolean;
  nameOf(who: string): string;
}

/** The dice of one command: the faces that came with it, and then the server's. */
export interface CommandDice {
  draw: DieSource;
  /** A face that was missing or impossible. The rules ran on with a stand-in, so nothing they said counts. */
  fault(): Refused | undefined;
  /** A face that nothing used. */
  leftOver(): Refused | undefined;
}

/**
 * Once the server has rolled a die, these dice refuse nothing: they roll for a face that is missing or impossible, and
 * drop a spare one. Otherwise a sender could plant a fault that only a bad roll reaches, and try again for free.
 */
export function commandDice({ given, roll, asks, nameOf }: DiceSetting): CommandDice {
  const faces = new Map(Object.entries(given).map(([key, list]) => [key, [...list]]));
  const standIn = standInFaces();
  let serverRolled = false;
  let fault: Refused | undefined;

  function faultOf(die: Die, key: string, face: number | undefined): Refused | undefined {
    const label = `${nameOf(die.who)}: ${die.label}`;
    if (face !== undefined) return refuse("invalid", `${label} is a d${die.sides}, which has no face ${face}.`);
    if (!asks(die.who)) return undefined;
    const wanted = { key, label, sides: die.sides };
    return { refusal: { code: "needs-roll", message: `Roll a d${die.sides} for ${label}.`, roll: wanted } };
  }

  return {
    draw(die) {
      const key = `${die.who}/${die.purpose}`;
      const face = faces.get(key)?.shift();
      if (face !== undefined && face >= 1 && face <= die.sides) return { face, typed: true };
      if (!serverRolled) fault ??= faultOf(die, key, face);
      if (fault) return { face: standIn(die.sides), typed: false };
      serverRolled = true;
      return { face: roll(die), typed: false };
    },
    fault: () => fault,
    leftOver() {
      const [key, spare] = [...faces].find(([, list]) => list.length > 0) ?? [];
      if (serverRolled || !spare) return undefined;
      return refuse("unused-roll", `Nothing called for the ${spare[0]} given as "${key}".`);
    },
  };
}
