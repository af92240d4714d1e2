import { ENTRY_VERSION, type Entry, entrySchema } from "@dweomer/events";

type Stored = { version?: unknown };

/** Turns an entry of each old version into one of the next, as it is read. The stored text is never edited. */
const UPGRADES = new Map<unknown, (stored: Stored) => Stored>();

/** Stops one table, because skipping the entry would show wrong numbers. */
export class UnreadableEntry extends Error {
  constructor(
    readonly seq: number,
    readonly fault: string,
    cause?: unknown,
  ) {
    super(`This table is stopped, because entry ${seq} of its log ${fault}. Nothing has been changed.`, { cause });
  }
}

function upgraded(stored: Stored): Stored {
  const upgrade = UPGRADES.get(stored.version);
  return upgrade ? upgraded(upgrade(stored)) : stored;
}

export function readEntry(text: string | undefined, seq: number): Entry {
  let stored: Stored;
  try {
    stored = upgraded(JSON.parse(text ?? ""));
  } catch (error) {
    throw new UnreadableEntry(seq, "is missing or damaged", error);
  }
  if (Number(stored.version) > ENTRY_VERSION) throw new UnreadableEntry(seq, "was written by a newer Dweomer");
  const { data, error } = entrySchema.safeParse(stored);
  if (data?.seq !== seq) throw new UnreadableEntry(seq, "is missing or damaged", error);
  return data;
}

/** How JSON writes NaN, an infinity, a fraction or an unsafe integer. */
const ODD_NUMBER = /[:,[](?:null|-?\d+[.e]|-?\d{16})/;

/**
 * Throws if the entry could not be read back, which would stop its table for good. The compiler has checked its shape,
 * but cannot tell a whole number from any other. So only an entry with an odd number pays for the schema.
 */
export function writeEntry(entry: Entry): string {
  const text = JSON.stringify(entry);
  if (ODD_NUMBER.test(text)) entrySchema.parse(JSON.parse(text));
  return text;
}
