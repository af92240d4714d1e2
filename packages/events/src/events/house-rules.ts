import { z } from "zod";
import { event, scalars } from "./fields";

export const houseRuleEvents = [
  event("options.changed", { options: scalars }),
  /** Without `cells`, the table is reset. */
  event("rules.edited", {
    table: z.string(),
    title: z.string(),
    cells: z.array(z.array(z.union([z.number(), z.string(), z.null()]))).optional(),
  }),
] as const;
