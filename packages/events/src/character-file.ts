import { z } from "zod";
import { portableCharacter } from "./commands/characters";

export const CHARACTER_FILE_VERSION = 1;

/** A character that can be taken to another table, where `character` is the body of an `add-character` command. */
export const characterFileSchema = z.strictObject({
  dweomer: z.literal("character"),
  version: z.literal(CHARACTER_FILE_VERSION),
  character: portableCharacter,
});
export type CharacterFile = z.infer<typeof characterFileSchema>;
