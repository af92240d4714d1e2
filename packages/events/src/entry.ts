import { z } from "zod";
import { eventSchema } from "./event";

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
});

/** One accepted command: who, when, the dice and the outcome. It is never changed once stored. */
export type Entry = z.infer<typeof entrySchema>;
