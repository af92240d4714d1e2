import { z } from "zod";
import { character, event } from "./fields";

export const trayEvents = [
  event("dice.rolled", {
    /** A character, a seat or the DM. */
    who: z.string(),
    notation: z.string(),
    label: z.string().optional(),
    total: z.int(),
    /** "(4 + 2 + 6) + 2" */
    working: z.string(),
    secret: z.boolean(),
  }),
] as const;

export const spellDiceEvents = [event("dice.kept", { ...character, spell: z.string(), notation: z.string() })] as const;
