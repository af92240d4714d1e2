import { z } from "zod";
import * as field from "./fields";

const cell = z.union([field.signed, z.string().trim().max(300), z.null()]);

export const houseRuleCommands = [
  field.command("set-options", { options: field.options }),
  /** Replaces the cells of rule tables, by table id. Null resets one. */
  field.command("edit-rules", {
    tables: z.record(field.name, z.array(z.array(cell).max(20)).max(100).nullable()),
    options: field.options.optional(),
  }),
] as const;
