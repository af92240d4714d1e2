import { CHARACTER_FILE_VERSION, type CharacterFile, characterFileSchema } from "@dweomer/events/character-file";
import { LIMITS } from "@dweomer/events/limits";
import { parse } from "@dweomer/events/parse";
import { isRefused, type Refused, refuse } from "@dweomer/events/refusal";
import { textOfFile } from "../../ui/read-file";

/** Laid out for reading, a file is several times the size of the command that it becomes. */
const FILE_BYTES = 16 * LIMITS.messageBytes;
/** Kept for the rest of that command. */
const ENVELOPE_BYTES = 1024;

const NO_CHARACTER = refuse("invalid", "This is not a character file. Choose one that was saved from a Dweomer table.");
const TOO_LARGE = refuse(
  "too-large",
  `This file is too large: a character can take up ${LIMITS.messageBytes / 1024} kB at most.`,
);
const CUT_OFF = refuse("invalid", "This character file is cut off or damaged. Save it again from its table.");
const NEWER = refuse("invalid", "This file was saved by a newer Dweomer. Ask the host to update this one.");

function characterIn(text: string): CharacterFile["character"] | Refused {
  let json: { dweomer?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    return /"dweomer"\s*:\s*"character"/.test(text) ? CUT_OFF : NO_CHARACTER;
  }
  if (json?.dweomer !== "character") return NO_CHARACTER;
  if (Number(json.version) > CHARACTER_FILE_VERSION) return NEWER;
  const file = parse(characterFileSchema, json);
  return isRefused(file)
    ? refuse("invalid", `This character file is damaged: ${file.refusal.message}`)
    : file.character;
}

export function readCharacter(text: string): CharacterFile["character"] | Refused {
  if (text === "") return refuse("invalid", "This file is empty.");
  const character = characterIn(text);
  const fits = (body: object): boolean => new Blob([JSON.stringify(body)]).size + ENVELOPE_BYTES <= LIMITS.messageBytes;
  if (fits(character)) return character;
  // Systems that leave no room for their character can be loaded by themselves, from the same file.
  const alone = { ...character, systems: undefined };
  return fits(alone) ? alone : TOO_LARGE;
}

export async function readCharacterFile(file: Blob): Promise<CharacterFile["character"] | Refused> {
  return file.size > FILE_BYTES ? TOO_LARGE : readCharacter(await textOfFile(file));
}
