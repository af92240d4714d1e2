import { createHash } from "node:crypto";
import { z } from "zod";

// docs/table-file.md describes the format.

export const FILE_FORMAT = "dweomer-table";
export const FILE_VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(FILE_FORMAT),
  version: z.int(),
  name: z.string(),
  entries: z.int().min(1),
});

/** A tool that rewrites JSON may reorder its keys, which changes nothing. */
function withKeysSorted(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/**
 * A line's check covers its own content and, through the check before it, every earlier line. It finds accidents and
 * careless edits. It is no signature: anyone can compute it.
 */
export function checkOf(previous: string, content: object): string {
  return createHash("sha256")
    .update(previous)
    .update(JSON.stringify(content, withKeysSorted))
    .digest("hex")
    .slice(0, 16);
}
