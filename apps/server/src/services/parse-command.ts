import { type Command, commandSchema, parse, type Refused } from "@dweomer/events";
import { z } from "zod";

/** A compiled schema is about four times as quick. Each is compiled when first used, as all would slow the start. */
const COMPILED = new Map<unknown, z.ZodType<Command>>(
  commandSchema.options.map((schema) => [schema.shape.type.value, z.lazy(() => z.compile(schema))]),
);

/** Gives what `parse(commandSchema, input)` gives. */
export function parseCommand(input: unknown): Command | Refused {
  return parse(COMPILED.get((input as Partial<Command> | null | undefined)?.type) ?? commandSchema, input);
}
