import { z } from "zod";
import { encounter } from "./commands/encounters";

export const ENCOUNTER_FILE_VERSION = 1;

/** An encounter that can be taken to another table, where `encounter` is the body of a `save-encounter` command. */
export const encounterFileSchema = z.strictObject({
  dweomer: z.literal("encounter"),
  version: z.literal(ENCOUNTER_FILE_VERSION),
  encounter,
});
export type EncounterFile = z.infer<typeof encounterFileSchema>;
