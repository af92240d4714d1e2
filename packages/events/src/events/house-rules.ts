import { z } from "zod";
import { event, scalars } from "./fields";

export const houseRuleEvents = [
  event("options.changed", { options: scalars }),
  /** The DM's setting is dropped, since the option has changed or gone. */
  event("option.reset", { option: z.string(), label: z.string() }),
  event("spell.priced", { spell: z.string(), coins: z.int() }),
  /** Without `cells`, the table is reset. */
  event("rules.edited", {
    table: z.string(),
    title: z.string(),
    cells: z.array(z.array(z.union([z.number(), z.string(), z.null()]))).optional(),
  }),
] as const;
