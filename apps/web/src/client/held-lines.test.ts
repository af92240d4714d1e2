import { standing } from "@dweomer/events/timeline";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createStore } from "../ui/store";
import { createHeldLines } from "./held-lines";

/** A server's log of `length` moves, and a browser that follows it. */
function given(length, mostPerPage = Infinity) {
  const rewinds = [];
  let head = length;
  function read(after, limit) {
    const stands = standing(rewinds);
    return Array.from({ length: Math.min(limit, head - after) }, (_, index) => {
      const seq = after + index + 1;
      const rewoundTo = rewinds.find((rewind) => rewind.seq === seq)?.to;
      return rewoundTo
        ? { seq, kind: "rewind", rewoundTo, undone: false }
        : { seq, kind: "play", undone: !stands(seq) };
    });
  }
  const get = vi.fn(async (path) => ({ entries: read(...path.match(/\d+/g).map(Number)).slice(0, mostPerPage) }));
  const connection = createStore({});
  const held = createHeldLines({ get }, connection);
  const tell = (lines) => connection.set({ connected: true, view: { seq: head }, lines });
  tell();
  return {
    ...held,
    get,
    tell,
    append(back) {
      if (back) rewinds.push({ seq: head + 1, to: Math.max(1, head - back) });
      return read(head++, 1);
    },
    /** From the oldest line held, as the server has them now. */
    truth: () => read(held.lines.get()[0].seq - 1, Infinity),
  };
}

/** Every read here is answered at once, so one turn of the event loop sees them all through. */
const settled = () => new Promise(setImmediate);

test("the held lines equal the server's through rewinds, redos, missed updates and paging", async () => {
  const step = fc.record({
    back: fc.oneof(fc.constant(0), fc.nat(3), fc.nat(150)),
    heard: fc.boolean(),
    older: fc.boolean(),
    pause: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 700 }), fc.array(step), async (length, steps) => {
    const log = given(length);
    for (const { back, heard, older, pause } of steps) {
      const lines = log.append(back);
      if (heard) log.tell(lines);
      if (older) log.loadOlder();
      if (pause) await settled();
    }
    log.tell();
    await settled();
    expect(log.lines.get()).toEqual(log.truth());
  });
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

test("100,000 lines page back to the first with no repeat and no gap", async () => {
  const log = given(100_000);
  await settled();
  while (log.lines.get()[0].seq > 1) {
    log.loadOlder();
    await settled();
  }
  expect(log.lines.get().length).toBe(100_000);
  expect(log.lines.get().findIndex(({ seq }, index) => seq !== index + 1)).toBe(-1);
});

test("a live line costs no request, and an undo reads only what it struck", async () => {
  const log = given(100_000);
  await settled();
  log.get.mockClear();
  for (const back of [0, 1]) {
    log.tell(log.append(back));
    await settled();
  }
  expect(log.get.mock.calls).toEqual([["entries?after=100000&limit=2"]]);
});

test("pages that end early leave no gap", async () => {
  const log = given(300, 7);
  await settled();
  log.loadOlder();
  await settled();
  expect(log.lines.get()).toHaveLength(300);
  expect(log.lines.get()).toEqual(log.truth());
});
