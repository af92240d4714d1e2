import { z } from "zod";
import { LIMITS } from "../limits";
import { SAVES } from "../terms";
import * as field from "./fields";

/** The spell is named so that a command which comes late cannot land on its caster's next one. */
const released = { ...field.character, spell: field.name };

/** What follows a release (C17), until the clock moves or the caster releases another spell. */
export const releaseCommands = [
  /** Its faces are `<character>/spell`. `total` is what real dice came to. */
  field.command("roll-spell", { ...released, total: field.count.optional() }),
  /** Its faces are `<target>/save`. */
  field.command("roll-saves", { ...released, targets: field.characters }),
  /** Whatever is left out follows what was rolled, even if that is later corrected. Without `targets`, it only closes the offer. */
  field.command("resolve-spell", {
    ...released,
    amount: field.count.optional(),
    save: z.enum(SAVES).optional(),
    /** The targets divide the amount among them. */
    shared: z.boolean().optional(),
    targets: z
      .array(
        z.strictObject({ ...field.character, saved: z.boolean().optional(), simultaneous: field.blow.simultaneous }),
      )
      .max(LIMITS.characters)
      .optional(),
  }),
] as const;
