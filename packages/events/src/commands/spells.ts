import { z } from "zod";
import { LIMITS } from "../limits";

import * as field from "./fields";

const words = z.array(field.name).max(20).optional();
const figure = z.string().trim().min(1).max(LIMITS.figureLength).optional();

/** A row of the table's own spell list. */
export const ownSpell = z.strictObject({
  name: field.name,
  list: field.name,
  level: field.spellLevel,
  schools: words,
  spheres: words,
  castingTime: figure,
  components: words,
  reversible: z.boolean().optional(),
  duration: figure,
  /** Formulas of the casting `level`, or "none". `healing` can also be "all". */
  damage: figure,
  healing: figure,
  save: figure,
  stops: z.boolean().optional(),
});

export const spellCommands = [
  /** One with the name and list of an earlier spell, built in or not, changes the figures that it gives. */
  field.command("add-spells", { spells: z.array(ownSpell).min(1).max(LIMITS.ownSpells) }),
  field.command("remove-spells", {
    spells: z
      .array(ownSpell.pick({ name: true, list: true }))
      .min(1)
      .max(LIMITS.ownSpells),
  }),
  /** C13: coins for costly components, paid at each release. 0 takes the price off. */
  field.command("price-spell", { spell: field.name, level: field.spellLevel.optional(), coins: field.count }),
] as const;
