import { describe, expect, test } from "vitest";
import { spellsOf } from "../../index";
import { seatCaster } from "../../testing/slotted-casters";
import { giveScroll, seatAdept } from "../../testing/spirit-adept";
import { TestTable } from "../../testing/test-table";

function paste(table, name, level, figures = {}) {
  table.send({ type: "add-spells", spells: [{ name, list: "wizard", level, ...figures }] });
}

function listing(table, name) {
  return spellsOf(table.state).find((spell) => spell.name === name);
}

describe("a row changes only the figures that it gives", () => {
  test("of a standard spell, whose name it keeps", () => {
    const table = new TestTable();
    const standard = listing(table, "Web");
    paste(table, "WEB", 3);
    expect(listing(table, "Web")).toEqual({ ...standard, level: 3, own: true });
  });

  test("of one of the table's own", () => {
    const table = new TestTable();
    paste(table, "Gloam", 2, { schools: ["Necromancy"], duration: "1 turn", reversible: true });
    paste(table, "Gloam", 3, { reversible: false });
    expect(listing(table, "Gloam")).toMatchObject({
      level: 3,
      schools: ["Necromancy"],
      duration: "1 turn",
      reversible: false,
    });
  });
});

describe("a correction", () => {
  const wizard = (table, spells, fields = {}) =>
    table.add({
      name: "Wren",
      abilities: { int: 18 },
      casters: [{ class: "wizard", level: 9, system: "mana-strain", spells, ...fields }],
    });

  test("reaches a wizard who knows the spell, outlasts a rewind, and goes when it is removed", () => {
    const wren = wizard(new TestTable(), ["Web"]);
    const { table } = wren;
    const before = table.seq;
    paste(table, "Web", 3);
    wren.cast("Web");
    expect(wren.view.lastCast.paid.mana).toBe(14);
    table.send({ type: "rewind", to: before });
    expect(wren.way("Web").price.mana).toBe(14);
    wren.adjust({ addSpells: ["Web"] });
    table.send({ type: "remove-spells", spells: [{ name: "Web", list: "wizard" }] });
    expect(wren.way("Web").price.mana).toBe(9);
  });

  test("reaches a spell that was made up on the spot, with its school", () => {
    const wren = wizard(new TestTable(), [{ name: "Gloam", level: 1 }], { school: "Necromancy" });
    paste(wren.table, "Gloam", 2, { schools: ["Necromancy"] });
    expect(wren.way("Gloam").price.mana).toBe(7);
  });

  test("reaches a scroll", () => {
    const odo = giveScroll(seatAdept());
    paste(odo.table, "Web", 3);
    expect([odo.view.items[0].summary, odo.refused("cast", { scroll: "web" })]).toEqual([
      "Arcane, level 3",
      "too-high",
    ]);
  });

  test("moves a spell to its new level at the next preparing", () => {
    const ysolde = seatCaster("slots", { prepared: ["Web", "Knock", "Fireball"] });
    paste(ysolde.table, "Web", 1);
    paste(ysolde.table, "Knock", 3);
    for (const spell of ["Web", "Knock", "Fireball"]) ysolde.cast(spell);
    ysolde.nap(480);
    ysolde.table.send({ type: "get-ready", characters: [ysolde.id] });
    ysolde.pass(60);
    expect(Object.values(ysolde.caster.widgets.rack.levels).map(({ spells }) => spells)).toEqual([
      ["Web"],
      [],
      ["Knock"],
    ]);
  });

  test("leaves alone a level that was given against the list's, and a cantrip", () => {
    const wren = wizard(new TestTable(), [{ name: "Web", level: 1 }]);
    const odo = seatAdept();
    paste(wren.table, "Web", 3);
    paste(odo.table, "Nudge", 5);
    expect([wren.caster.spells.Web.level, odo.caster.spells.Nudge.level]).toEqual([1, 0]);
  });
});

test("C15: a scroll of a spell on two lists has the level of its reader's", () => {
  const items = [{ id: "it", type: "scroll", spell: "Hold Person" }];
  const pell = new TestTable().add({ name: "Pell", casters: [{ class: "priest", level: 3, system: "slots" }], items });
  expect(pell.send("cast", { scroll: "it" })).toContain("cast.released");
});
