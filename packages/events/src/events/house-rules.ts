import { z } from "zod";
import { event, scalars } from "./fields";

export const houseRuleEvents = [
  event("options.changed", { options: scalars }),
  event("spell.priced", { spell: z.string(), coins: z.int() }),
  /** Without `cells`, the table is reset. */
  event("rules.edited", {
    table: z.string(),
    title: z.string(),
    cells: z.array(z.array(z.union([z.number(), z.string(), z.null()]))).optional(),
  }),
] as const;
