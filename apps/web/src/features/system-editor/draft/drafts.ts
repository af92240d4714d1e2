import type { SystemFile } from "@dweomer/events";
import { freshId } from "../../../client/fresh-id";

export interface Draft {
  /** Any of its blanks may be empty or wrong. */
  file: SystemFile;
  /** The name of the system that it is a copy of. */
  copyOf?: string;
  /**
   * The file as a table last had it, or as it was loaded. A draft with a base may be in use somewhere, so it keeps its
   * id, and the keys that its casters' pools are stored under.
   */
  base?: SystemFile;
}

export interface KeptDraft extends Draft {
  key: string;
  keptAt: number;
}

/** No system's id has an underscore, so an address can hold either. */
export function freshDraftKey(): string {
  return `draft_${freshId()}`;
}

export function isDraftKey(text: string): boolean {
  return text.startsWith("draft_");
}

/** Each draft has an item of its own, so that two tabs with two drafts never write over each other. */
export function storageKey(table: string, key: string): string {
  return `dweomer:system-draft:${table}:${key}`;
}

export function keptDraft(table: string, key: string): KeptDraft | undefined {
  return JSON.parse(localStorage.getItem(storageKey(table, key)) ?? "null") ?? undefined;
}

/** Newest first. */
export function keptDrafts(table: string): KeptDraft[] {
  const prefix = storageKey(table, "");
  return Object.keys(localStorage)
    .flatMap((item) => (item.startsWith(prefix) && keptDraft(table, item.slice(prefix.length))) || [])
    .sort((one, other) => other.keptAt - one.keptAt);
}

/** False if the browser has no room for it. */
export function keepDraft(table: string, key: string, draft: Draft): boolean {
  try {
    localStorage.setItem(storageKey(table, key), JSON.stringify({ ...draft, key, keptAt: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function discardDraft(table: string, key: string): void {
  localStorage.removeItem(storageKey(table, key));
}

/** Neither the order of fields nor an empty list counts as a difference. */
export function isSameFile(one: unknown, other: unknown): boolean {
  const tidy = (_: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.length > 0 ? value : undefined;
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  return JSON.stringify(one, tidy) === JSON.stringify(other, tidy);
}

/** It holds something that neither a table nor a file has. */
export function hasChanges({ file, base }: Draft): boolean {
  return !isSameFile(file, base);
}
