import { z } from "zod";
import { portableCharacter } from "./commands/characters";
import { LIMITS } from "./limits";

export const CHARACTER_FILE_VERSION = 2;

export function typableName(name: string): string {
  return name.slice(0, LIMITS.nameLength);
}

/** A character that can be taken to another table, where `character` is the body of an `add-character` command. */
export const characterFileSchema = z.strictObject({
  dweomer: z.literal("character"),
  version: z.literal([1, CHARACTER_FILE_VERSION]),
  character: portableCharacter.extend({
    // Version 1 wrote a monster's name with its number, however long that made it.
    name: z.string().overwrite(typableName).pipe(portableCharacter.shape.name),
    fromFile: z.boolean().default(true),
  }),
});
export type CharacterFile = z.infer<typeof characterFileSchema>;
