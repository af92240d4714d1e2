import { z } from "zod";
import { LIMITS } from "../limits";
import { HEALING_KINDS, SHARES } from "../terms";
import * as field from "./fields";

export const trayCommands = [
  /** Its faces are `<character>/roll`, or without a character `<seat>/roll` and `dm/roll`. */
  field.command("roll", {
    notation: field.notation,
    label: field.name.optional(),
    secret: z.boolean().optional(),
    character: field.characterId.optional(),
    /** With `character`: that character's spell, which will remember these dice. */
    spell: field.name.optional(),
  }),
  /** Deals one amount to several characters, as damage or as healing of that kind. */
  field.command("apply", {
    kind: z.enum(["damage", ...HEALING_KINDS]),
    amount: field.amount,
    /** The line of the roll whose total `amount` is. If that roll is corrected, the amount follows it. */
    from: field.seq.optional(),
    ...field.blow,
    targets: z
      .array(z.strictObject({ ...field.character, share: z.enum(SHARES), simultaneous: field.blow.simultaneous }))
      .min(1)
      .max(LIMITS.characters),
  }),
] as const;
