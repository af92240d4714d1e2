import { type Refused, refuse } from "@dweomer/events";
import * as field from "@dweomer/events/commands/fields";
import { z } from "zod";
import type { LiveTable } from "../table/live-table";

export const namingSchema = z.strictObject({ name: field.name });

/** Whoever deletes a table must type its name, be they its DM or the host. */
export async function deleteNamed(
  table: LiveTable,
  name: string,
  typed: z.infer<typeof namingSchema>,
): Promise<{ deleted: true } | Refused> {
  if (name !== typed.name) return refuse("invalid", "That is not this table's name, so nothing was deleted.");
  return (await table.remove()) ?? { deleted: true };
}
