import { z } from "zod";
import { eventSchema } from "./event";
import { CORRECTIONS, quote } from "./events/room";
import { VISIBILITIES } from "./terms";

export const ENTRY_VERSION = 1;

const rollSchema = z.strictObject({
  /** The character, or the side, that it was rolled for. */
  who: z.string(),
  purpose: z.string(),
  /** "Intelligence check" */
  label: z.string(),
  sides: z.int(),
  faces: z.array(z.int()),
  /** How many of the faces, from the first, came from real dice and not from the server. */
  typed: z.int(),
  /** "13 + 4 = 17, needing 18 or less. It passes." */
  reading: z.string(),
});
export type Roll = z.infer<typeof rollSchema>;

const copySchema = z.strictObject({
  /** The entry in which this was first played, however often it has been copied since. */
  origin: z.int(),
  /** The party saw nothing of the origin. */
  secret: z.literal(true).optional(),
  /** The most that the party may see of these characters here, because it saw no more of them at the origin. */
  veiled: z.record(z.string(), z.enum(VISIBILITIES)).optional(),
  /** What the party saw of these characters at the origin, before the correction of an earlier line showed less of them. */
  firstSeen: z.record(z.string(), z.enum(VISIBILITIES)).optional(),
  /**
   * Set on the line that the DM corrected, and kept by its later copies. `was` holds its dice as they first fell, and
   * `notice` is the entry that began the correction.
   */
  corrected: z
    .strictObject({ how: z.enum(CORRECTIONS), was: z.array(rollSchema), notice: z.int().optional() })
    .optional(),
  /** How it read until the correction of an earlier line changed it. */
  changedFrom: quote.optional(),
  /** For the party, it differs from the version that it replaces. */
  altered: z.literal(true).optional(),
  /** Dice that an earlier version rolled and this one has no need of. A later version that does need them gets these. */
  spare: z.array(rollSchema).optional(),
});
export type Copy = z.infer<typeof copySchema>;

export const entrySchema = z.strictObject({
  version: z.literal(ENTRY_VERSION),
  /** Counts from 1, without gaps. */
  seq: z.int(),
  /** Wall-clock time, in milliseconds since 1970. */
  at: z.int(),
  /** A seat's id, or `DM`. */
  by: z.string(),
  /** As it was accepted. Opening a table and taking a seat have none. */
  command: z.looseObject({ id: z.string(), type: z.string() }).optional(),
  rolls: z.array(rollSchema),
  events: z.array(eventSchema),
  /** A move of which the party was told nothing when it was made. */
  secret: z.literal(true).optional(),
  /**
   * On every entry of an amendment: a rewind, then a copy of each game entry that it took back. A player's `undo` is such
   * a batch too, when secret entries follow their move.
   */
  batch: z.strictObject({ first: z.int(), last: z.int(), undo: z.literal(true).optional() }).optional(),
  /** On those copies. Each keeps its origin's `at` and `by`. One without a command only fills a secret entry's place. */
  copy: copySchema.optional(),
});

/** One accepted command: who, when, the dice and the outcome. It is never changed once stored. */
export type Entry = z.infer<typeof entrySchema>;
