import fc from "fast-check";
import { expect, test } from "vitest";
import { expand, shorten } from "./shorthand";

const awkward = fc.string({ unit: fc.constantFrom("\u0000", "\u0010", "\u001e", '"text":"', '{"name":"', "\\", "é") });
const piece = fc.dictionary(fc.constantFrom("name", "text", "why", "clock"), fc.oneof(awkward, fc.integer()));

test("whatever users have typed, shorthand reads back as the JSON that it was made from", () => {
  const readsBack = fc.property(fc.array(piece), (prose) => {
    const json = JSON.stringify(["update", { seq: 1, prose }]);
    expect(shorten(json).length).toBeLessThan(json.length);
    expect(shorten(json)).not.toContain("\u001e");
    expect([expand(shorten(json)), expand(json)]).toEqual([json, json]);
  });
  fc.assert(readsBack, { seed: 1 });
});
