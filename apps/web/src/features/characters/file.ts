import { CHARACTER_FILE_VERSION, characterFileSchema } from "@dweomer/events/character-file";
import { parse } from "@dweomer/events/parse";
import { readerOf } from "../../client/saved-file";

const schema = characterFileSchema.transform(({ character }) => character);

export const { readText: readCharacter, readFile: readCharacterFile } = readerOf({
  kind: "character",
  called: "a character",
  version: CHARACTER_FILE_VERSION,
  bodyOf: (json) => parse(schema, json),
});
