/** The game's closed vocabularies. Free of schemas, so that a browser can import them cheaply. */
export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export type Abilities = Record<Ability, number>;

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

/** The name of a class, such as "wizard". Each system of magic says which it has. */
export type CasterClass = string;

/** The name of a spell list. A system can add to those that every edition has. */
export type SpellList = string;
export const EDITION_LISTS = ["wizard", "priest"] as const;

export const SPELL_STATUSES = ["known", "learning", "forgotten", "barred"] as const;
export type SpellStatus = (typeof SPELL_STATUSES)[number];

/** What the party sees of a character, from least to most. */
export const VISIBILITIES = ["hidden", "masked", "open"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const HEALING_KINDS = ["cure", "greater", "rest"] as const;
export type HealingKind = (typeof HEALING_KINDS)[number];

export const DICE_MODES = ["server", "physical"] as const;
export type DiceMode = (typeof DICE_MODES)[number];

export type Activity = "idle" | "activated" | "focused" | "sleeping" | "studying" | "unconscious" | "dead";

export type CastOutcome = "released" | "failed" | "cancelled" | "interrupted";

/** Amounts by pool name. `hp` stands for burned hit points, and `coins` for coins. */
export type Price = Record<string, number>;

export type OptionValue = string | number | boolean;
export type Options = Record<string, OptionValue>;

/** A cell of a rule table. Null is a cell left empty. */
export type Cell = number | string | null;

/** Stands where a seat's id would, for the DM. */
export const DM = "dm";

export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

/** How often a character's uses come back. */
export const PERIODS = ["day", "week"] as const;
export type Period = (typeof PERIODS)[number];

/** How much of a roll a character takes. */
export const SHARES = ["full", "half", "none"] as const;
export type Share = (typeof SHARES)[number];

/** What is left of a spell's damage for a target who saves. */
export const SAVES = ["half", "none"] as const;
export type Save = (typeof SAVES)[number];

/** The plans of a downtime that are not studies. */
export const PASTIMES = ["travel", "rest", "bed-rest", "other"] as const;
export type Pastime = (typeof PASTIMES)[number];

/** As a scroll's author: whoever it is given to. No character can have this id. */
export const SELF = "/self";
