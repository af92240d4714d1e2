import { expect, test } from "vitest";
import { SYSTEMS } from "../systems";
import { luckOf, moveOf, tableFor } from "../testing/random-play";
import { stillHold, watched } from "./reads";
import { viewOf } from "./view";

const casterIn = (view) => Object.values(view.characters.ash?.casters ?? {})[0];

test.each(SYSTEMS)("in random games of $id, a kept view is always the one that would be drawn afresh", (system) => {
  const clockMoves = { kept: 0, drawn: 0 };
  for (const seed of [21, 22]) {
    const luck = luckOf(seed);
    const table = tableFor(system, luck);
    let before = viewOf(table.state, "dm");
    for (let move = 0; move < 200; move += 1) {
      const draft = moveOf(table, luck, system, ["ash", "birch"]);
      if (table.attempt(draft).refusal) continue;
      const view = viewOf(table.state, "dm");
      // A copy shares no object with the table, so nothing that was kept can serve it.
      const afresh = viewOf(structuredClone(table.state), "dm");
      expect(JSON.stringify(view), JSON.stringify(draft)).toBe(JSON.stringify(afresh));
      if (view.clock !== before.clock) clockMoves[casterIn(view) === casterIn(before) ? "kept" : "drawn"] += 1;
      before = view;
    }
  }
  expect(clockMoves.kept).toBeGreaterThan(0);
  expect(clockMoves.drawn).toBeGreaterThan(0);
});

test("what was read holds until a field that was read changes, even one that was absent", () => {
  const reads = new Map();
  const { hp, coins } = watched({ hp: 4, name: "Ash" }, reads);
  expect([hp, coins]).toEqual([4, undefined]);
  expect(stillHold(reads, { hp: 4, name: "Birch" })).toBe(true);
  expect(stillHold(reads, { hp: 3, name: "Ash" })).toBe(false);
  expect(stillHold(reads, { hp: 4, name: "Ash", coins: 0 })).toBe(false);
});

test("a watched object cannot be copied whole, which would miss a field that it gains later", () => {
  expect(() => ({ ...watched({ hp: 4 }, new Map()) })).toThrow("must name the fields");
});
