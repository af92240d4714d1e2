import type { DiceMode, OptionSpec, OptionValue } from "@dweomer/events";
import type { Game } from "../state/game";

export interface Option<Value extends OptionValue = OptionValue> extends Omit<OptionSpec, "system"> {
  default: Value;
}

export function optionOf<Value extends OptionValue>(game: Pick<Game, "options">, option: Option<Value>): Value {
  // A value is checked against its option before it is stored.
  return (game.options[option.name] as Value | undefined) ?? option.default;
}

export type Edition = "2e" | "bx";

export const EDITION: Option<Edition> = {
  name: "edition",
  label: "Edition",
  hint: "Picks the spell catalogue, the slot tables and the length of a round.",
  rule: "C1",
  default: "2e",
  choices: [
    { value: "2e", label: "2e: a round is a minute" },
    { value: "bx", label: "B/X: a round is 10 seconds" },
  ],
};

/** Kept with the room, so that a rewind leaves it alone. */
export const DICE: Option<DiceMode> = {
  name: "dice",
  label: "Dice",
  hint: "With real dice, each roll is asked for in turn.",
  rule: "C2",
  default: "server",
  choices: [
    { value: "server", label: "Dweomer rolls" },
    { value: "physical", label: "We roll real dice" },
  ],
};

export const DEATH_AT: Option<number> = {
  name: "deathAt",
  label: "Death",
  hint: "Whether a character at 0 hit points is dead, or only unconscious.",
  rule: "C3",
  default: 0,
  choices: [
    { value: 0, label: "At 0 hit points" },
    { value: -10, label: "At −10 hit points" },
  ],
};

export const SLEEP_BREAK_MINUTES: Option<number> = {
  name: "sleepBreakMinutes",
  label: "A break that ends the night",
  hint: "A sleeper who is up for less than this carries on with the same night.",
  rule: "C7",
  default: 60,
  range: { min: 1, max: 720, unit: "minutes" },
};

export const INITIATIVE: Option<"side" | "character"> = {
  name: "initiative",
  label: "Initiative",
  hint: "In 2e a d10, lowest first, and a caster adds the casting time. In B/X a d6, highest first.",
  rule: "C11",
  default: "side",
  choices: [
    { value: "side", label: "One roll for each side" },
    { value: "character", label: "One roll for each character" },
  ],
};

export const SPEEDS: Option<boolean> = {
  name: "speeds",
  label: "Speeds count",
  hint: "In 2e, the speed of a weapon or another action is added to the count, as a casting time is.",
  rule: "C11",
  default: false,
};

export const COMMON_OPTIONS: Option[] = [EDITION, DICE, INITIATIVE, SPEEDS, DEATH_AT, SLEEP_BREAK_MINUTES];

export function roundSeconds(game: Pick<Game, "options">): number {
  return optionOf(game, EDITION) === "bx" ? 10 : 60;
}
