import { LIMITS } from "@dweomer/events/limits";
import { isRefused, type Refused, refuse } from "@dweomer/events/refusal";
import { textOfFile } from "../ui/read-file";

/** Laid out for reading, a file is several times the size of the command that it becomes. */
const FILE_BYTES = 16 * LIMITS.messageBytes;
/** Kept for the rest of that command. */
const ENVELOPE_BYTES = 1024;

function fits(body: object): boolean {
  return new Blob([JSON.stringify(body)]).size + ENVELOPE_BYTES <= LIMITS.messageBytes;
}

/** A kind of file that holds the body of one command, under the name of its kind. */
interface Format<Body> {
  kind: string;
  /** "a character" */
  called: string;
  version: number;
  /** Checks the whole file, and gives the body. */
  bodyOf(json: unknown): Body | Refused;
}

export function readerOf<Body extends { systems?: unknown }>({
  kind,
  called,
  version,
  bodyOf,
}: Format<Body>): {
  readText(text: string): Body | Refused;
  readFile(file: Blob): Promise<Body | Refused>;
} {
  const other = refuse("invalid", `This is not ${called} file. Choose one that was saved from a Dweomer table.`);
  const most = LIMITS.messageBytes / 1024;
  const tooLarge = refuse("too-large", `This file is too large: ${called} can take up ${most} kB at most.`);

  function bodyIn(text: string): Body | Refused {
    let json: { dweomer?: unknown; version?: unknown } | null;
    try {
      json = JSON.parse(text);
    } catch {
      if (/"dweomer"\s*:\s*"(\w+)"/.exec(text)?.[1] !== kind) return other;
      return refuse("invalid", `This ${kind} file is cut off or damaged. Save it again from its table.`);
    }
    if (json?.dweomer !== kind) return other;
    if (Number(json.version) > version)
      return refuse("invalid", "This file was saved by a newer Dweomer. Ask the host to update this one.");
    const body = bodyOf(json);
    return isRefused(body) ? refuse("invalid", `This ${kind} file is damaged: ${body.refusal.message}`) : body;
  }

  function readText(text: string): Body | Refused {
    if (text === "") return refuse("invalid", "This file is empty.");
    const body = bodyIn(text);
    if (fits(body)) return body;
    // Systems that leave no room for the rest can be loaded by themselves, from the same file.
    const alone = { ...body, systems: undefined };
    return fits(alone) ? alone : tooLarge;
  }

  return { readText, readFile: async (file) => (file.size > FILE_BYTES ? tooLarge : readText(await textOfFile(file))) };
}
