import { isRefused, parse, type Refused } from "@dweomer/events";
import { z } from "zod";
import type { Request } from "./reading";

const numberSchema = z.object({ number: z.coerce.number().int().min(1) });

/** The `:number` in a route's address. */
export function numberIn({ params }: Request): number | Refused {
  const parsed = parse(numberSchema, params);
  return isRefused(parsed) ? parsed : parsed.number;
}
