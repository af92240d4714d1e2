import { ENCOUNTER_FILE_VERSION, encounterFileSchema } from "@dweomer/events/encounter-file";
import { parse } from "@dweomer/events/parse";
import { readerOf } from "../../client/saved-file";

const schema = encounterFileSchema.transform(({ encounter }) => encounter);

export const { readText: readEncounter, readFile: readEncounterFile } = readerOf({
  kind: "encounter",
  called: "an encounter",
  version: ENCOUNTER_FILE_VERSION,
  bodyOf: (json) => parse(schema, json),
});
