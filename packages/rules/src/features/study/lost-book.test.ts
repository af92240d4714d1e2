import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

function bookTakenDuring(caster, order, statuses = {}) {
  const casters = [{ class: "wizard", level: 5, spells: ["Web"], statuses, ...caster }];
  const wren = new TestTable().add({ name: "Wren", casters });
  wren.send("study", order);
  wren.pass(5);
  wren.adjust({ hasBook: false });
  return wren.activity;
}

test.each([
  ["mana-strain", { kind: "review" }],
  ["mana-strain", { kind: "relearn", spell: "Web" }, { Web: "forgotten" }],
  ["spell-points", { kind: "memorise", spells: ["Web"] }],
  ["slots", { kind: "prepare", prepared: ["Web"] }],
])("in %s, losing the book breaks off %j", (system, order, statuses) => {
  expect(bookTakenDuring({ system }, order, statuses)).toBe("idle");
});

test("learning and a priest's prayers go on without it", () => {
  expect(bookTakenDuring({ system: "mana-strain" }, { kind: "learn", spell: "Sleep" })).toBe("studying");
  const priest = { class: "priest", system: "slots", spells: [] };
  expect(bookTakenDuring(priest, { kind: "prepare", prepared: ["Bless"] })).toBe("studying");
});
