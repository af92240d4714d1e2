import { commandSchema, isRefused, parse } from "@dweomer/events";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCommand } from "./parse-command";

const junk = fc.oneof(
  fc.constantFrom("val", " val ", "__proto__", "constructor", 1, -1, 1.5, true, ["val"], { val: [1] }),
  fc.jsonValue({ maxDepth: 2 }),
);
const commands = fc
  .constantFrom(...commandSchema.options)
  .chain(({ shape: { id, type, ...fields } }) =>
    fc
      .dictionary(fc.constantFrom("unknown", ...Object.keys(fields)), junk, { maxKeys: 2 })
      .map((given) => ({ id: "1", type: type.value, ...given })),
  );

test("the compiled schemas accept, tidy and refuse just what the plain one does, in the same words", () => {
  const inputs = fc.sample(fc.oneof(junk, commands, commands), { seed: 1, numRuns: 3_000 });
  const expected = inputs.map((input) => parse(commandSchema, input));
  expect(inputs.map(parseCommand)).toEqual(expected);
  expect(expected.filter((each) => !isRefused(each)).length).toBeGreaterThan(50);
});
