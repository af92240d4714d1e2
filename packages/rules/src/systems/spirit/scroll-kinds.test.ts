import { expect, test } from "vitest";
import { DAY_MINUTES, formOf, giveScroll, seatAdept } from "../../testing/spirit-adept";

test.each([
  [{ spell: "Web" }, "arcane"],
  [{ spell: "Bless" }, "mystical"],
  [{ spell: "Light" }, "general"],
  [{ spell: "Gloam", level: 1 }, "general"],
  [{ spell: "Bless", kind: "general" }, "general"],
])("SR4: a scroll given as %o is %s", (item, kind) => {
  expect(giveScroll(seatAdept(), { kind: undefined, ...item }).view.items[0].kind).toBe(kind);
});

test("SR4: an item keeps the kind of the scroll that it was made from", () => {
  const odo = giveScroll(seatAdept());
  odo.send("study", { kind: "imbue", scroll: "web" });
  odo.pass(6 * DAY_MINUTES);
  odo.send("add-caster", { caster: { class: "mystic", level: 9, system: "spirit" } });
  expect(odo.view.items[0]).toMatchObject({ kind: "arcane", summary: "Arcane, 1 of 1 charge today" });
  expect(odo.refused("cast", { as: "mystic", scroll: "talisman-1" })).toBe("wrong-kind");
  expect(odo.send("cast", { as: "wizard", scroll: "talisman-1" })).toContain("cast.released");
});

test("SR5: a scroll that he has copied before needs no check, but another in its place does", () => {
  const odo = giveScroll(seatAdept());
  const copy = (faces) => {
    odo.send("study", { kind: "copy", scroll: "web" });
    return odo.pass(4 * DAY_MINUTES, faces).rolls.length;
  };
  expect([copy({ "copy-check": 1 }), copy()]).toEqual([1, 0]);
  odo.send("take", { item: "web" });
  giveScroll(odo);
  expect(copy({ "copy-check": 1 })).toBe(1);
});

test("SR5: a scroll of his own is marked as his, wherever it is listed", () => {
  const odo = giveScroll(giveScroll(seatAdept()), { id: "own", author: "odo" });
  expect(odo.view.items.map(({ summary }) => summary)).toEqual(["Arcane, level 2", "Arcane, level 2, own writing"]);
  expect(Object.values(odo.caster.widgets.scrolls.rows).map(({ detail }) => detail)).toEqual([
    "one use",
    "one use, own writing",
  ]);
  expect(formOf(odo, "wizard-copy").fields[0].choices.map(({ label }) => label)).toEqual([
    "Scroll of Web: 4 days, 400 coins, and a check",
    "Scroll of Web (own writing): 4 days, 400 coins",
  ]);
});
