import type { SystemFile, SystemPart } from "@dweomer/events";
import type { Tree } from "../../engine/formula/tree";
import { labelOf } from "../written/parts";
import { type Words, wordsOf } from "../written/vocabulary";

/** What a table has made of a file. The manual's page has none, and so tells every side of each option. */
export interface Settings {
  edition: string;
  option(option: SystemPart<"options">): number | boolean;
  rows(table: SystemPart<"tables">): number[][];
  words(table: SystemPart<"wordTables">): string[];
}

/** A file being put into words. */
export interface Source {
  file: SystemFile;
  words: Words;
  settings?: Settings;
  /** The numbers and tables that the page has named so far. It lists only those. */
  named: Set<string>;
  /** By text. Formulas name one another, so settling each anew could take very long. */
  settled: Map<string, Tree>;
}

export function sourceOf(file: SystemFile, settings?: Settings): Source {
  return { file, words: wordsOf(file), settings, named: new Set(), settled: new Map() };
}

export function quoted(part: { name: string; label?: string }): string {
  return `“${labelOf(part)}”`;
}

export function find<Part extends { name: string }>(parts: Part[], name: string): Part | undefined {
  return parts.find((part) => part.name === name);
}
