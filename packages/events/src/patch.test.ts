import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, diff } from "./patch";

const { record } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.boolean(), tie("record"), fc.array(tie("value"), { maxLength: 2 })),
  record: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
}));

test("a patch that has crossed the wire turns one view into the other, and harms neither", () => {
  fc.assert(
    fc.property(record, record, (before, after) => {
      const kept = structuredClone(before);
      const { patch } = JSON.parse(JSON.stringify({ patch: diff(before, after) }));
      expect(applyPatch(before, patch)).toEqual(after);
      expect(before).toEqual(kept);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

test("views that are alike need no patch", () => {
  fc.assert(
    fc.property(record, (view) => diff(view, structuredClone(view)) === undefined),
    { seed: 1 },
  );
});

test("a patch holds only what changed, with null for what is gone", () => {
  const before = { hp: { now: 5, max: 9 }, slots: [1, 2], sleep: { since: 0 }, coins: 3 };
  const after = { hp: { now: 0, max: 9 }, slots: [1, 2], coins: undefined };
  expect(diff(before, after)).toEqual({ hp: { now: 0 }, sleep: null, coins: null });
});

test("what a patch does not touch is shared, so that it need not be drawn again", () => {
  const view = { one: { hp: 1 }, other: { hp: 2 } };
  expect(applyPatch(view, { one: { hp: 0 } }).other).toBe(view.other);
});

test("patches that share what they found are the ones that each would find alone", () => {
  fc.assert(
    fc.property(record, record, record, (one, other, after) => {
      const found = new Map();
      for (const before of [one, other, one])
        expect(diff({ part: before }, { part: after }, found)).toEqual(diff({ part: before }, { part: after }));
    }),
    { seed: 1 },
  );
});
