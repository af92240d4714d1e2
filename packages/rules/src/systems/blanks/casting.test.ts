import { expect, test } from "vitest";
import { editRow, refusalOf, seatCaster } from "../../testing/slotted-casters";
import { BLANK_COST, BOOK_HOURS } from "./tables";

const blank = { blank: true };

test("BL4: a blank becomes any known spell of exactly its level, for that much mana", () => {
  const ysolde = seatCaster("blanks", { prepared: [2, "Web", 3] });
  expect(Object.keys(ysolde.caster.spells.Web.ways)).toEqual(["prepared", "blank"]);
  expect(ysolde.way("Fireball")).toEqual({ label: "From a blank", intent: blank, price: { mana: 3 }, note: "1 blank" });
  expect(Object.keys(ysolde.caster.spells.Sleep.ways)).toEqual(["prepared"]);
  expect(refusalOf(ysolde, "cast", { spell: "Sleep", ...blank })).toBe("no-blank: Ysolde has no 1st-level blank.");
  expect(ysolde.refused("cast", { spell: "Fly", ...blank })).toBe("unknown-spell");
  expect(ysolde.refused("cast", { spell: "Knock" })).toBe("not-prepared");
  ysolde.cast("Knock", { ...blank, reversed: true });
  expect(ysolde.table.told()).toBe("Ysolde releases Knock reversed from a blank, spending 2 mana.");
  ysolde.cast("Fireball", blank);
  expect([ysolde.pools.mana, ysolde.caster.blanks, ysolde.way("Web").note]).toEqual([0, [0, 0, 0], "1 prepared"]);
});

test("BL4: there is no pushing past the mana, but the DM can force it", () => {
  const ysolde = seatCaster("blanks", { prepared: [3], pools: { mana: 2 } });
  expect(refusalOf(ysolde, "cast", { spell: "Fireball", push: true, ...blank })).toBe(
    "cannot-afford: That costs 3 mana, and Ysolde has 2.",
  );
  ysolde.cast("Fireball", { force: true, ...blank });
  expect([ysolde.pools.mana, ysolde.caster.blanks[2], ysolde.hp.now]).toEqual([0, 0, 30]);
});

test.each([
  ["release", 3, 0],
  ["interrupt", 3, 0],
  ["cancel", 5, 1],
])("BL4: nothing is paid early, and a %s leaves %i mana and %i blanks", (ending, mana, blanks) => {
  const ysolde = seatCaster("blanks", { prepared: [2] });
  ysolde.send("activate", { spell: "Web", ...blank });
  ysolde.send("focus");
  expect(ysolde.view.casting.phases).toEqual({ activate: {}, focus: {}, release: { mana: 2 } });
  ysolde.send(ending);
  expect([ysolde.pools.mana, ysolde.caster.blanks[1]]).toEqual([mana, blanks]);
});

test.each(["wizard", "bard"])("BL4: a %s's blanks work for 24 hours without the book", (as) => {
  const ysolde = seatCaster("blanks", { class: as, prepared: [1, 1, "Sleep"] });
  ysolde.adjust({ hasBook: false });
  ysolde.pass(1_440);
  ysolde.cast("Sleep", blank);
  ysolde.table.send({ type: "advance", seconds: 1 });
  expect(refusalOf(ysolde, "cast", { spell: "Sleep", ...blank })).toMatch(/^no-book: .* the limit is 1 day\.$/);
  ysolde.cast("Sleep");
  editRow(ysolde, BOOK_HOURS, 0, [25]);
  expect(ysolde.cast("Sleep", blank)).toContain("cast.released");
});

test("BL4: a priest's blanks need no book", () => {
  const priest = seatCaster("blanks", { class: "priest", prepared: [1] });
  priest.adjust({ hasBook: false });
  priest.pass(2_000);
  expect(priest.cast("Bless", blank)).toContain("cast.released");
});

test("BL4: the DM can edit what a blank costs", () => {
  const ysolde = seatCaster("blanks", { prepared: [2] });
  editRow(ysolde, BLANK_COST, 1, [4]);
  expect(ysolde.sheet.reasons.wizard.prices.Web).toEqual([{ text: "Filling a 2nd-level blank costs 4", rule: "BL4" }]);
  ysolde.cast("Web", blank);
  expect(ysolde.pools.mana).toBe(1);
});

test("BL3: more blanks than mana is allowed, with a warning", () => {
  expect(seatCaster("blanks", { prepared: [2, 3, "Web"] }).caster.widgets.overdrawn).toBeUndefined();
  const ysolde = seatCaster("blanks");
  const text = "These blanks would take 6 mana, and a full pool is 5";
  ysolde.send("study", { kind: "prepare", prepared: [1, 2, 3] });
  expect(JSON.stringify(ysolde.table.line().sums)).toContain(text);
  ysolde.pass(60);
  expect(ysolde.caster.widgets.overdrawn).toEqual({ kind: "notice", text, warning: true });
});
