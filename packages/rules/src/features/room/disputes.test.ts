import { expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { skirmish } from "../../testing/party";
import { logOf, refusalsOf } from "../../testing/reading";

const disputeOf = (entry) => ({ type: "dispute", entry, note: "Are you sure?" });

test("a dispute stays before the whole table until the DM upholds the line", () => {
  const { table, theo, priya } = skirmish();
  for (const player of [theo, priya]) table.send(disputeOf(4), player);
  expect(table.line()).toMatchObject({ kind: "table", disputes: 4 });
  table.send({ type: "uphold", dispute: 7, note: "Quite sure." });
  expect(table.view("party").disputes).toEqual([{ seq: 8, entry: 4, by: "priya", note: "Are you sure?" }]);
  expect(refusalsOf(table, [{ type: "uphold", dispute: 7 }, disputeOf(4)])).toMatchInlineSnapshot(`
    "not-found: That dispute is not open.
    invalid: The DM has no need to dispute a line: correct it."
  `);
  table.send({ type: "uphold", dispute: 8, note: "" });
  expect(table.view().disputes).toBeUndefined();
  expect(logOf(table, 6, SPECTATOR)).toMatchInlineSnapshot(`
    "Theo disputes a line: “Are you sure?”
    Priya disputes a line: “Are you sure?”
    The DM upholds the line that Theo disputed: “Quite sure.”
    The DM upholds the line that Priya disputed."
  `);
});

test("a seat disputes a line once, and at most five at a time", () => {
  const { table, theo, priya } = skirmish();
  for (const entry of [1, 2, 3, 4, 5]) table.send(disputeOf(entry), theo);
  expect(refusalsOf(table, [disputeOf(5), disputeOf(6)], theo)).toBe(
    "invalid: You have already disputed that line.\ntoo-large: A seat can have at most 5 disputes waiting for the DM.",
  );
  table.send(disputeOf(5), priya);
  expect(table.view().disputes).toHaveLength(6);
});
