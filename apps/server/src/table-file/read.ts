import { type Entry, LIMITS, type RefusalCode, type Refused, refuse } from "@dweomer/events";
import { readEntry, UnreadableEntry } from "../log/stored-entry";
import { checkOf, FILE_FORMAT, FILE_VERSION, headerSchema } from "./format";

/** Far more than the longest entry that the limits allow, and little enough to hold in memory. */
const LINE_MEGABYTES = 64;

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Stops the reading of a file, from however deep in it. */
export class BadFile extends Error {
  readonly refused: Refused;

  constructor(line: number, fault: string, code: RefusalCode = "invalid") {
    super(`Line ${line.toLocaleString("en")} of the file ${fault}. Nothing was imported.`);
    this.refused = refuse(code, this.message);
  }
}

interface TextLine {
  /** As an editor counts them. */
  line: number;
  text: string;
  /** No line break follows it. */
  unfinished?: boolean;
}

/** Node's own line reader would hold a line of any length. */
async function* linesOf(bytes: Bytes): AsyncGenerator<TextLine> {
  const decoder = new TextDecoder();
  let line = 1;
  let text = "";
  for await (const chunk of bytes) {
    const [more, ...next] = decoder.decode(chunk, { stream: true }).split("\n");
    text += more;
    if (text.length > LINE_MEGABYTES * 2 ** 20) throw new BadFile(line, `is over ${LINE_MEGABYTES} MB`, "too-large");
    for (const start of next) {
      if (text.trim()) yield { line, text };
      line += 1;
      text = start;
    }
  }
  if (text.trim()) yield { line, text, unfinished: true };
}

function objectIn({ text }: TextLine): Record<string, unknown> | undefined {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return undefined;
  }
}

const ALTERED = "has been changed since it was exported";

/** How many entries the file says that it holds. */
function readHeader(line: number, content: Record<string, unknown>): number {
  if (content.format !== FILE_FORMAT) {
    throw new BadFile(line, "is not the start of a Dweomer table, which is JSON Lines in UTF-8");
  }
  if (Number(content.version) > FILE_VERSION)
    throw new BadFile(line, "says that a newer Dweomer wrote it. Update this one");
  const { data } = headerSchema.safeParse(content);
  if (!data) throw new BadFile(line, ALTERED);
  if (data.entries <= LIMITS.entries + LIMITS.spareEntries) return data.entries;
  throw new BadFile(line, `promises more than ${LIMITS.entries.toLocaleString("en")} entries`, "too-large");
}

function entryIn(line: number, content: object, seq: number): Entry {
  try {
    return readEntry(JSON.stringify(content), seq);
  } catch (error) {
    throw error instanceof UnreadableEntry ? new BadFile(line, `holds an entry that ${error.fault}`) : error;
  }
}

/** Each entry of a table's file, checked. It ends only if the file is whole, and otherwise throws `BadFile`. */
export async function* readTableFile(bytes: Bytes): AsyncGenerator<{ line: number; entry: Entry }> {
  let promised: number | undefined;
  let previous = "";
  let seq = 0;
  let line = 1;
  for await (const read of linesOf(bytes)) {
    ({ line } = read);
    const parsed = objectIn(read);
    const { check, ...content } = parsed ?? {};
    const isHeader = promised === undefined;
    promised ??= readHeader(line, content);
    if (!isHeader) {
      seq += 1;
      if (seq > promised) throw new BadFile(line, "comes after the table's last entry");
      if (!parsed) throw new BadFile(line, read.unfinished ? "is cut off" : "is damaged: it is not JSON");
      if (content.seq !== seq)
        throw new BadFile(line, `should hold entry ${seq}: a line is missing, repeated or moved`);
    }
    previous = checkOf(previous, content);
    if (check !== previous) throw new BadFile(line, ALTERED);
    if (!isHeader) yield { line, entry: entryIn(line, content, seq) };
  }
  if (promised === undefined) throw new BadFile(line, "is missing: the file is empty");
  if (seq < promised)
    throw new BadFile(line, `is its last, but it is cut off: it has ${seq} of its ${promised} entries`);
}
