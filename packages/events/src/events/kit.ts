import { z } from "zod";
import { PERIODS } from "../terms";
import { character, event } from "./fields";

export const profile = z.strictObject({
  /** Any words: "Thief", "Fighter/Mage". */
  className: z.string().optional(),
  level: z.int().optional(),
  armourClass: z.int().optional(),
  /** What a d20 must reach to save against a spell. */
  save: z.int().optional(),
  /** Stands in for the speed of a declared action, while there is none. */
  speed: z.int().optional(),
  /** A line of free text: "THAC0 17, 1d6, morale 11". */
  stats: z.string().optional(),
});
/** The figures that anyone can have, caster or not. Each is absent until someone enters it. */
export type Profile = z.infer<typeof profile>;

const use = z.strictObject({
  left: z.int(),
  max: z.int(),
  per: z.enum(PERIODS),
  /** Each point that is spent cures a hit point. */
  heals: z.boolean().optional(),
  /** When all of them are back. Absent while none is spent. */
  returnsAt: z.int().optional(),
});
/** Something that can be done so many times a day or a week (C16). */
export type Use = z.infer<typeof use>;

/** One that `lasts` runs as an effect when it is used, as a torch does. */
const supply = z.strictObject({ count: z.int(), lasts: z.string().optional() });
export type Supply = z.infer<typeof supply>;

/** One with a `speed` can also be declared as an action. */
const favouriteRoll = z.strictObject({ notation: z.string(), speed: z.int().optional() });
export type FavouriteRoll = z.infer<typeof favouriteRoll>;

/** What a character keeps to hand, by name. A list with nothing in it is absent. */
export interface Kit {
  uses?: Record<string, Use>;
  supplies?: Record<string, Supply>;
  favouriteRolls?: Record<string, FavouriteRoll>;
}

const named = { ...character, name: z.string() };

/** A `.set` event that gives only a name takes that thing away. */
export const kitEvents = [
  event("profile.changed", { ...character, profile }),
  event("use.set", { ...named, use: use.optional() }),
  event("use.spent", { ...named, amount: z.int(), returnsAt: z.int() }),
  event("use.returned", named),
  event("supply.set", { ...named, supply: supply.optional() }),
  event("supply.used", named),
  event("favourite.set", { ...named, roll: favouriteRoll.optional() }),
] as const;
