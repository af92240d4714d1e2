import { expect, test } from "vitest";
import { mage, valniss } from "../../testing/casters";
import { logOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";

const DAY = 1440;
const notice = (who) => who.caster.widgets.lapse;
const forgotten = (who) => Object.keys(who.caster.spells).filter((spell) => who.status(spell) === "forgotten");

function bookless(days, forget = undefined, wizard = valniss()) {
  wizard.adjust({ hasBook: false });
  wizard.pass(days * DAY, forget && { forget });
  return wizard;
}

test("MS12: a caster with the book is taken to study", () => {
  const wizard = valniss();
  wizard.pass(30 * DAY);
  expect(wizard.caster.widgets).toEqual({
    mana: { kind: "gauge", pool: "mana", label: "Mana", tone: "mana" },
    strain: { kind: "gauge", pool: "strain", label: "Strain", tone: "strain" },
  });
});

test("MS12: getting the book back clears fewer than five missed days", () => {
  const wizard = bookless(3);
  wizard.pass(DAY - 1);
  expect(notice(wizard)).toEqual({ kind: "notice", text: "3 days of study missed", warning: false });
  wizard.pass(1);
  expect(notice(wizard)).toEqual({ kind: "notice", text: "4 days of study missed", warning: true });
  expect(wizard.refused("study", { kind: "review" })).toBe("no-book");
  wizard.adjust({ hasBook: true });
  expect(notice(wizard)).toBeUndefined();
});

test("MS12: when study is tracked, a review of any length starts the 24 hours afresh", () => {
  const wizard = valniss(undefined, new TestTable({ dailyStudy: "tracked" }));
  wizard.pass(DAY + 60);
  wizard.send("study", { kind: "review" });
  wizard.send("cancel");
  expect(notice(wizard).text).toBe("1 day of study missed");
  wizard.send("study", { kind: "review", minutes: 1 });
  wizard.pass(DAY);
  expect(notice(wizard)).toBeUndefined();
  wizard.send("study", { kind: "review" });
  wizard.pass(60);
  expect(logOf(wizard.table, 2)).toMatchInlineSnapshot(`
    "1 day 1 hour pass. Valniss goes without study.
      1 day of study missed
    Valniss begins reviewing the spellbook.
    Valniss breaks off reviewing the spellbook.
    Valniss begins reviewing the spellbook.
    1 day passes. Valniss makes up the missed study.
    Valniss begins reviewing the spellbook.
    1 hour passes. Valniss goes without study and makes up the missed study.
      1 day of study missed"
  `);
});

test("MS12: from five on, days keep counting until reviews add up to half an hour each", () => {
  const wizard = bookless(5, 100);
  wizard.adjust({ hasBook: true });
  wizard.send("study", { kind: "review", minutes: 60 });
  wizard.pass(DAY, { forget: 100 });
  expect(notice(wizard).text).toBe("6 days of study missed, 2 hours to make up");
  wizard.send("study", { kind: "review" });
  wizard.pass(119);
  wizard.send("cancel");
  expect(notice(wizard).text).toBe("6 days of study missed, 1 minute to make up");
  wizard.send("study", { kind: "review", minutes: 1 });
  wizard.pass(10 * DAY);
  expect(notice(wizard)).toBeUndefined();
});

test("MS13: the chance starts at 100 less the chance to learn, and grows by 5 a day", () => {
  expect(forgotten(bookless(7, [16, 21, 26]))).toEqual([]);
  const wizard = bookless(8, [15, 47, 25, 86]);
  expect(forgotten(wizard)).toEqual(["Antimagic Shell", "Stone to Flesh"]);
  expect(wizard.refused("cast", { spell: "Stone to Flesh" })).toBe("forgotten");
  expect(logOf(wizard.table, 3)).toMatchInlineSnapshot(`
    "8 days pass. Valniss goes without study, forgets Antimagic Shell and forgets Stone to Flesh.
      Forgetting, d100: 15, against 100 − 85 + 0 = 15 or less. A spell is forgotten.
      Forgetting, d100: 47, against 100 − 85 + 5 = 20 or less. Nothing is forgotten.
      Forgetting, d100: 25, against 100 − 85 + 10 = 25 or less. A spell is forgotten.
      Forgetting, d100: 86, against 100 − 85 + 15 = 30 or less. Nothing is forgotten.
      1 day of study missed
      2 days of study missed
      3 days of study missed
      4 days of study missed
      5 days of study missed
      Antimagic Shell | the least recently cast, after 5 days without study
      6 days of study missed
      7 days of study missed
      Stone to Flesh | the least recently cast, after 7 days without study
      8 days of study missed"
  `);
});

test("MS13: the never cast go first, by level and then by name, and then the least recently cast", () => {
  const wren = mage({ spells: ["Web", "Magic Missile", "Sleep", "Armor", "Knock", "Fireball"] });
  for (const spell of ["Fireball", "Magic Missile", "Web", "Fireball"]) wren.cast(spell);
  const { events } = bookless(12, [1, 1, 1, 1, 1, 1], wren).table.entries.at(-1);
  const order = events.filter(({ type }) => type === "spell.marked").map(({ spell }) => spell.name);
  expect(order).toEqual(["Knock", "Armor", "Sleep", "Magic Missile", "Web", "Fireball"]);
});

test.each([
  [0, undefined, []],
  [1, { forget: 1 }, ["Web"]],
])("MS13: a spell is safe for 48 hours and no more (%i minutes past)", (past, faces, lost) => {
  const wren = bookless(2, undefined, mage({ spells: ["Web"] }));
  wren.pass(DAY - past);
  wren.cast("Web");
  wren.pass(2 * DAY + past, faces);
  expect(forgotten(wren)).toEqual(lost);
});

test("MS13, C14: the DM can set the missed days, and swap the spell that went", () => {
  const wizard = bookless(1);
  wizard.pass(600);
  wizard.adjust({ tallies: { "missed-days": 4 } });
  expect(wizard.table.told()).toBe("By the DM's ruling, Valniss has missed 4 days of study.");
  wizard.pass(DAY - 600, { forget: 6 });
  wizard.adjust({ spells: { "Antimagic Shell": "known", Fireball: "forgotten" } });
  expect(forgotten(wizard)).toEqual(["Fireball"]);
});

test("MS12, C14: reviews for days that the DM has forgiven do not count towards later ones", () => {
  const wizard = valniss(undefined, new TestTable({ dailyStudy: "tracked" }));
  wizard.adjust({ tallies: { "missed-days": 10 } });
  wizard.send("study", { kind: "review", minutes: 120 });
  wizard.pass(120);
  wizard.adjust({ tallies: { "missed-days": 5 } });
  expect(notice(wizard).text).toBe("5 days of study missed, 30 minutes to make up");
  wizard.adjust({ tallies: { "missed-days": 4 } });
  wizard.pass(DAY, { forget: 100 });
  expect(notice(wizard).text).toBe("5 days of study missed, 2 hours 30 minutes to make up");
});

test.each([
  ["revived", { type: "damage", character: "wren", amount: 99 }, { type: "revive", character: "wren" }],
  [
    "healed by a ruling",
    { type: "damage", character: "wren", amount: 99 },
    { type: "adjust", character: "wren", hp: 5 },
  ],
  ["recalled", { type: "retire", character: "wren" }, { type: "recall", retired: "wren" }],
])("MS12: a caster who is %s has a whole day before the next is missed", (_how, leave, comeBack) => {
  const table = new TestTable({ dailyStudy: "tracked" });
  table.add({ name: "Wren", casters: [{ class: "wizard", level: 3, system: "mana-strain" }] });
  const missed = () => table.state.game.characters.wren.casters.wizard.memory.lapse.missedDays;
  table.advance(25 * 60);
  table.send(leave);
  table.advance(10 * 24 * 60);
  table.send(comeBack);
  table.advance(24 * 60 - 1);
  expect(missed()).toBe(1);
  table.advance(1);
  expect(missed()).toBe(2);
});
