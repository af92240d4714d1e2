import { z } from "zod";
import { MINUTE } from "../clock";
import { LIMITS } from "../limits";
import { ABILITIES } from "../terms";

/** Names and ids become object keys, so none may shadow what every object inherits. */
function key(text: z.ZodString): z.ZodString {
  return text.refine((value) => !(value in Object.prototype), "is a reserved word; choose another");
}

export const name = key(z.string().trim().min(1).max(LIMITS.nameLength));
export const id = key(z.string().regex(/^[^:/\p{Cc}]{1,80}$/u, "must be 1 to 80 characters, without ':' or '/'"));
/** A character's stored id: an `id`, with its seat in front if a player chose it. */
export const characterId = key(
  z
    .string()
    .min(1)
    .max(2 * LIMITS.nameLength),
);
export const casterClass = name;
export const seq = z.int().min(1);
export const count = z.int().min(0).max(LIMITS.amount);
export const amount = z.int().min(1).max(LIMITS.amount);
export const signed = z.int().min(-LIMITS.amount).max(LIMITS.amount);
export const casterLevel = z.int().min(1).max(LIMITS.casterLevel);
export const spellLevel = z.int().min(0).max(9);
export const text = z.string().trim().max(LIMITS.chatLength);
export const seconds = z
  .int()
  .min(1)
  .max(LIMITS.advanceMinutes * MINUTE);
export const notation = z.string().trim().min(1).max(100);
export const abilities = z.partialRecord(z.enum(ABILITIES), z.int().min(1).max(25));
export const options = z.record(name, z.union([name, signed, z.boolean()]));

/** What a system's own form sends. The system checks it against the fields that it described. */
export const values = z.record(name, z.union([z.string().max(2 * LIMITS.nameLength), signed, z.boolean()]));

/** A spell in the catalogue, by name, or one made up on the spot. */
export const spellChoice = z.union([name, z.strictObject({ name, level: spellLevel })]);
export type SpellChoice = z.infer<typeof spellChoice>;

/** A slot holds a spell, its reversed form, or a blank of the given level. */
export const slotChoice = z.union([name, spellLevel, z.strictObject({ name, reversed: z.boolean() })]);
export type SlotChoice = z.infer<typeof slotChoice>;

export const character = { character: characterId };
export const characters = z.array(characterId).min(1).max(LIMITS.characters);
export const caster = { ...character, as: casterClass.optional() };

/** C11: a blow lands on the count of whoever it is `by`. `simultaneous` overrules the counts, either way. */
export const blow = { by: characterId.optional(), simultaneous: z.boolean().optional() };

const envelope = {
  /** Made by the sender. The same id again gets the first answer and changes nothing. */
  id: z.string().min(1).max(128),
  /** Faces by "<character>/<purpose>". */
  rolls: z.record(characterId, z.array(z.int()).max(1_000)).optional(),
  /** The server rolls whatever `rolls` leaves out. With "own", other seats are still asked for their real dice. */
  rollRest: z.literal([true, false, "own"]).optional(),
  /** The seq that the sender last saw. */
  basedOn: z.int().min(0).optional(),
  /** The DM overrules the rule that would refuse this (C14). */
  force: z.boolean().optional(),
};

export function command<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<typeof envelope & { type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ ...envelope, type: z.literal(type), ...fields });
}

/** The fields that a system of magic adds to a casting or to a new caster. That system checks them. */
export type SystemFields = Record<string, unknown>;

/** Lets a system's fields through. The type leaves them out, so that `"target" in command` still tells commands apart. */
export function withSystemFields<Schema extends z.ZodObject>(schema: Schema): Schema {
  return schema.loose() as z.ZodObject as Schema;
}

/** The fields of `given` that `schema` does not name. */
export function fieldsBeyond({ shape }: z.ZodObject, given: object): SystemFields {
  const beyond = Object.entries(given).filter(([key, value]) => value !== undefined && !Object.hasOwn(shape, key));
  return Object.fromEntries(beyond);
}
export const tallies = z.record(characterId, signed);
