import { DM, type Entry } from "@dweomer/events";
import { entriesOf, type Head } from "../log/log";
import { checkOf, FILE_FORMAT, FILE_VERSION } from "./format";

/** The file goes to the DM, who never heard what the players whispered to each other. */
function withoutWhisper(entry: Entry): Entry {
  const [event] = entry.events;
  if (event?.type !== "chat.said" || event.to === undefined || event.to === DM || entry.by === DM) return entry;
  return { ...entry, command: undefined, events: [{ ...event, text: "" }] };
}

/** A table's file, line by line. Play that goes on meanwhile is not in it. */
export async function* exportTable({ log, table }: Head): AsyncGenerator<string> {
  let check = "";
  const lineOf = (content: object): string => {
    check = checkOf(check, content);
    return `${JSON.stringify({ ...content, check })}\n`;
  };
  yield lineOf({ format: FILE_FORMAT, version: FILE_VERSION, name: table.room.name, entries: table.seq });
  for await (const entry of entriesOf(log, 0, table.seq)) yield lineOf(withoutWhisper(entry));
}
