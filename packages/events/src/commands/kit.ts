import { z } from "zod";
import { LIMITS } from "../limits";
import { PERIODS } from "../terms";
import * as field from "./fields";

export const speed = z.int().min(-LIMITS.figure).max(LIMITS.figure);

const figures = {
  className: field.name,
  level: z.int().min(0).max(LIMITS.figure),
  armourClass: z.int().min(-LIMITS.figure).max(LIMITS.figure),
  save: z.int().min(1).max(LIMITS.figure),
  speed,
  stats: z.string().trim().min(1).max(LIMITS.statsLength),
};

export const profile = z.strictObject(figures).partial();

/** Without `left`, a new one is full, and one that is changed has as many spent as before. */
const use = z.strictObject({
  max: field.amount,
  per: z.enum(PERIODS),
  left: field.count.optional(),
  heals: z.boolean().optional(),
});
/** `lasts` is read as an effect's duration is. Without `count`, there are as many as before. */
const supply = z.strictObject({ count: field.count.optional(), lasts: field.name.optional() });
const favouriteRoll = z.strictObject({ notation: field.notation, speed: speed.optional() });

/** What a new character can be given, beside hit points and spells. */
export const newKit = {
  profile: profile.optional(),
  uses: z.record(field.name, use).optional(),
  supplies: z.record(field.name, supply).optional(),
  favouriteRolls: z.record(field.name, favouriteRoll).optional(),
};

export const kitCommands = [
  /** Changes only what it names. Null takes a thing away. */
  field.command("update-character", {
    ...field.character,
    profile: z
      .strictObject({
        className: figures.className.nullish(),
        level: figures.level.nullish(),
        armourClass: figures.armourClass.nullish(),
        save: figures.save.nullish(),
        speed: figures.speed.nullish(),
        stats: figures.stats.nullish(),
      })
      .optional(),
    uses: z.record(field.name, use.nullable()).optional(),
    supplies: z.record(field.name, supply.nullable()).optional(),
    favouriteRolls: z.record(field.name, favouriteRoll.nullable()).optional(),
  }),
  /** A use that heals cures `target`, or else its owner. */
  field.command("spend-use", {
    ...field.character,
    name: field.name,
    amount: field.amount.optional(),
    target: field.characterId.optional(),
  }),
  field.command("use-supply", { ...field.character, name: field.name }),
] as const;
