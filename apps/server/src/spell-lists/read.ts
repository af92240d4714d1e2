/// <reference path="./to-utf-8.d.ts" />
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { isRefused, LIMITS, parse, type Refused, refuse, type Spell, type SpellList } from "@dweomer/events";
import { ownSpell } from "@dweomer/events/commands/spells";
import { listingKey } from "@dweomer/rules/spells/catalogue";
import toUtf8 from "to-utf-8";
import type { Row } from "./columns";
import { csvRows } from "./csv";
import { jsonRows } from "./json";
import { componentsIn, levelIn, listsIn, schoolsIn, wordsIn } from "./terms";
import { workbookRows } from "./workbook";

const MOST_LINES = 200_000;

export interface ReadList {
  spells: Spell[];
  skipped: { row: number; sheet?: string; reason: string }[];
  /** How many of the spells named no class. */
  unmarked: number;
}

async function rowsIn(bytes: Buffer): Promise<Row[] | Refused> {
  if (bytes.length === 0) return [];
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04") return workbookRows(bytes);
  const decoder = toUtf8({ newline: false, detectSize: bytes.length });
  const content = (await text(Readable.from([bytes]).pipe(decoder).pipe(new PassThrough()))).replace(/\r\n?/g, "\n");
  if (content.includes("\0") || /^\s*(%PDF|<[!?h]|\{\\rtf)/i.test(content)) {
    return refuse("invalid", "That file is no spell list that Dweomer reads. Save it as CSV, xlsx or JSON.");
  }
  if (content.split("\n", MOST_LINES + 1).length > MOST_LINES) {
    return refuse("too-large", `A spell list can have at most ${MOST_LINES.toLocaleString("en")} lines.`);
  }
  return /^\s*(\{|\[\s*[{["\]\d])/.test(content) ? jsonRows(content) : csvRows(content);
}

const quoted = (cell: string): string => `"${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}"`;
const some = (words: string[]): string[] | undefined => (words.length > 0 ? words : undefined);

/** A row's spell, once for each list that it is on, or why it has none. */
function spellsIn(row: Row, unmarkedList: SpellList): Spell[] | string {
  if (row.fault) return row.fault;
  if (!row.name) return "It has no name.";
  if (/^(grand |sub)?totals?:?$/i.test(row.name)) return "It is a total.";
  if (!row.level) return `${quoted(row.name)} has no level.`;
  const level = levelIn(row.level);
  if (level === undefined) return `${quoted(row.name)} has the level ${quoted(row.level)}, not one from 0 to 9.`;
  const lists = row.list ? listsIn(row.list) : [unmarkedList];
  if (lists.length === 0) return `${quoted(row.name)} is for ${quoted(row.list ?? "")}, not for wizards or priests.`;
  const spell = parse(ownSpell, {
    name: row.name,
    list: unmarkedList,
    level,
    schools: some(schoolsIn(row.schools ?? "")),
    spheres: some(wordsIn(row.spheres ?? "")),
    castingTime: row.castingTime || undefined,
    components: some(componentsIn(row.components ?? "")),
    reversible: /^(y|yes|true|1|x|r|✓|reversible)$/i.test(row.reversible ?? "") || undefined,
    duration: row.duration || undefined,
  });
  return isRefused(spell) ? `${quoted(row.name)}: ${spell.refusal.message}` : lists.map((list) => ({ ...spell, list }));
}

/** The format is told from the bytes, since a pasted list has no file name and a file's may be wrong. */
export async function readSpellList(bytes: Buffer, unmarkedList: SpellList): Promise<ReadList | Refused> {
  const rows = await rowsIn(bytes);
  if (isRefused(rows)) return rows;
  const read: ReadList = { spells: [], skipped: [], unmarked: 0 };
  const firstRows = new Map<string, number>();
  for (const row of rows) {
    const skip = (reason: string): number => read.skipped.push({ row: row.row, sheet: row.sheet, reason });
    const spells = spellsIn(row, unmarkedList);
    if (typeof spells === "string") skip(spells);
    else {
      for (const spell of spells) {
        const first = firstRows.get(listingKey(spell));
        if (first) skip(`${quoted(spell.name)} is already on the ${spell.list} list, from row ${first}.`);
        else {
          firstRows.set(listingKey(spell), row.row);
          read.spells.push(spell);
          if (!row.list) read.unmarked += 1;
        }
      }
    }
    if (Math.max(read.spells.length, read.skipped.length) > LIMITS.ownSpells) {
      const most = LIMITS.ownSpells.toLocaleString("en");
      return refuse("too-large", `A spell list can have at most ${most} spells, and as many rows that are none.`);
    }
  }
  if (read.spells.length > 0) return read;
  const [first] = read.skipped;
  const example = first ? ` Row ${first.row}: ${first.reason}` : "";
  return refuse("invalid", `That is no spell list: no row gives a spell's name and its level.${example}`);
}
