import type { Refused, SystemFields } from "@dweomer/events";
import { parse, refuse } from "@dweomer/events";
import type { z } from "zod";
import type { MagicSystem } from "../../engine/system/system";

/** Checks the fields that a command gives for a system. One that the system did not declare would be lost, so it is refused. */
export function checkedFields(
  given: SystemFields,
  declared: z.ZodObject | undefined,
  { name }: MagicSystem,
): SystemFields | Refused {
  const stray = Object.keys(given).find((field) => !Object.hasOwn(declared?.shape ?? {}, field));
  if (stray) return refuse("invalid", `"${stray.slice(0, 40)}" means nothing under ${name}.`);
  return declared ? parse(declared, given) : given;
}
