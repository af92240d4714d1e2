import { DM, type Entry, isRefused, LIMITS, type Refused } from "@dweomer/events";
import { entriesOf, type Head } from "../log/log";
import { checkOf, FILE_FORMAT, FILE_VERSION } from "./format";

/** The file goes to the DM, who never heard what the players whispered to each other. */
function withoutWhisper(entry: Entry): Entry {
  const [event] = entry.events;
  if (event?.type !== "chat.said" || event.to === undefined || event.to === DM || entry.by === DM) return entry;
  return { ...entry, command: undefined, events: [{ ...event, text: "" }] };
}

/** How far a file has got: the last entry in it, and that line's check. */
interface Place {
  seq: number;
  check: string;
}

/** The next lines of a table's file, about a page of them. With no place, they begin with the header. */
export async function exportPart({ log, table }: Head, from?: Place): Promise<Place & { text: Uint8Array }> {
  let { seq, check } = from ?? { seq: 0, check: "" };
  let text = "";
  function write(content: object): void {
    check = checkOf(check, content);
    text += `${JSON.stringify({ ...content, check })}\n`;
  }
  if (!from) write({ format: FILE_FORMAT, version: FILE_VERSION, name: table.room.name, entries: table.seq });
  for await (const entry of entriesOf(log, seq, Math.min(table.seq, seq + LIMITS.entriesPerPage))) {
    write(withoutWhisper(entry));
    ({ seq } = entry);
    if (text.length > LIMITS.pageBytes) break;
  }
  return { seq, check, text: new TextEncoder().encode(text) };
}

export type PartOf = (head: Head, from?: Place) => Promise<Awaited<ReturnType<typeof exportPart>> | Refused>;

/** A table's file, each part made only once the last has been taken. Play that goes on meanwhile is not in it. */
export async function* exportTable(head: Head, partOf: PartOf = exportPart): AsyncGenerator<Buffer> {
  for (let place: Place | undefined; place?.seq !== head.table.seq; ) {
    const part = await partOf(head, place);
    if (isRefused(part)) throw new Error(part.refusal.message);
    place = { seq: part.seq, check: part.check };
    yield Buffer.from(part.text);
  }
}
