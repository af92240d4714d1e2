import fc from "fast-check";
import { expect, test } from "vitest";
import { standing } from "./timeline";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

test("a rewind strikes what lies between its target and itself", () => {
  expect(upTo(6).filter(standing([{ seq: 5, to: 2 }]))).toEqual([1, 2, 5, 6]);
});

test("a rewind to just before another rewind brings its entries back", () => {
  const rewinds = [
    { seq: 5, to: 2 },
    { seq: 7, to: 4 },
  ];
  expect(upTo(7).filter(standing(rewinds))).toEqual([1, 2, 3, 4, 7]);
});

test("nested rewinds leave standing what a copy of the history at every entry would", () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 40, size: "max" }), (steps) => {
      const histories = [[], [1]];
      const rewinds = [];
      for (const step of steps) {
        const seq = histories.length;
        const to = step === null ? seq - 1 : 1 + (step % (seq - 1));
        if (step !== null) rewinds.push({ seq, to });
        histories.push([...histories[to], seq]);
      }
      expect(upTo(steps.length + 1).filter(standing(rewinds))).toEqual(histories.at(-1));
    }),
    { seed: 1, numRuns: 300 },
  );
});
