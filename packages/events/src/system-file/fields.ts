import { z } from "zod";
import { LIMITS } from "../limits";
import { SYSTEM_LIMITS, TIME_UNITS } from "./terms";

/** Names become object keys, so none may shadow what every object inherits. */
function key(text: z.ZodString): z.ZodString {
  return text.refine((value) => !(value in Object.prototype), "is a reserved word; choose another");
}

/** A name that formulas can use. */
export const word = key(
  z
    .string()
    .max(SYSTEM_LIMITS.nameLength)
    .regex(/^[a-z][a-z0-9_]*$/, "must be small letters, digits and _, starting with a letter"),
);

/** A name in a command or an address. */
export const slug = key(
  z
    .string()
    .max(SYSTEM_LIMITS.nameLength)
    .regex(/^[a-z0-9][a-z0-9-]*$/, "must be small letters, digits and hyphens"),
);

export const label = key(z.string().trim().min(1).max(LIMITS.nameLength));
export const text = z.string().trim().min(1).max(SYSTEM_LIMITS.textLength);
export const formula = z.string().max(SYSTEM_LIMITS.formulaLength);
export const figure = z.int().min(-LIMITS.amount).max(LIMITS.amount);

export const when = formula.optional().describe("A formula. This applies only while it holds. Left out: always.");

export const level = formula
  .optional()
  .describe("For what is kept by spell level: a formula for which level. Left out: the spell's own.");

export const span = z.strictObject({
  amount: formula.describe("A formula for how many."),
  unit: z.enum(TIME_UNITS).describe("A turn is ten minutes, and a round is as long as the table's edition says."),
});
export type WrittenSpan = z.infer<typeof span>;

export function parts<Part extends z.ZodType>(part: Part): z.ZodDefault<z.ZodArray<Part>> {
  return z.array(part).max(SYSTEM_LIMITS.parts).default([]);
}
