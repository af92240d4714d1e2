import { z } from "zod";
import * as field from "./fields";

/** A system's file. The rules check it, since they can say where a fault is and what was meant. */
export const uncheckedSystem = z.record(z.string(), z.unknown());

export const systemCommands = [
  /** Adds a system of magic to the table, or replaces the table's own of that id. */
  field.command("define-system", {
    system: uncheckedSystem,
    hidden: z.boolean().optional(),
    /** For each class that casters have and the file no longer does: the class that they take. */
    classes: z.record(field.casterClass, field.casterClass).optional(),
  }),
  field.command("remove-system", { system: field.name }),
  /** Says, by id, whether each system is offered to new casters. */
  field.command("offer-systems", { systems: z.record(field.name, z.boolean()) }),
  /** Puts a caster under another system, with their level and spells. */
  field.command("move-caster", { ...field.caster, system: field.name, class: field.casterClass.optional() }),
] as const;
