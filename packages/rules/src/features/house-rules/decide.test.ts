import { expect, test } from "vitest";
import { optionsAt, rulebookOf, ruleTablesAt } from "../../engine/scene/rulebook";
import { EMPTY_TABLE } from "../../index";
import { mage } from "../../testing/casters";
import { logOf, refusalsOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";

const tableOf = (table, id) => rulebookOf(table.state).tables.find((each) => each.id === id);

function editing(table, id, row, column, cell) {
  const cells = structuredClone(tableOf(table, id).cells);
  cells[row][column] = cell;
  return { type: "edit-rules", tables: { [id]: cells } };
}

test("C10: an edited table applies at once, is told in the log, and can be reset", () => {
  const wren = mage();
  const { table } = wren;
  wren.cast("Web");
  table.send(editing(table, "mana-strain.mana", 6, 0, 100));
  table.send(editing(table, "mana-strain.cost", 2, 0, 2));
  wren.cast("Web");
  expect([wren.pools.mana, tableOf(table, "mana-strain.mana").edited]).toEqual([89, true]);
  table.send({ type: "edit-rules", tables: { "mana-strain.mana": null } });
  expect([wren.pools.mana, tableOf(table, "mana-strain.mana").edited]).toEqual([74, false]);
  table.send({
    type: "set-options",
    options: { deathAt: -10, sleepBreakMinutes: 720, intCheckAfterStrain: true, dice: "server" },
  });
  expect(table.view().options).toMatchObject({ edition: "2e", deathAt: -10, dice: "server", restartHours: 3 });
  expect(logOf(table, 3)).toMatchInlineSnapshot(`
    "The DM edits the table “Mana by level”. Wren now has 91 of 100 mana.
      mana | 76 of 85 → 91 of 100
    The DM edits the table “Mana cost”.
    Wren releases Web, spending 2 mana.
      mana | 91 − 1 = 90 | to activate
      mana | 90 − 1 = 89 | to focus
      Web lasts: 2 turns/level
    The DM resets the table “Mana by level”. Wren now has 74 of 85 mana.
      mana | 89 of 100 → 74 of 85
    The DM sets “Dice” to “Dweomer rolls”. The DM sets “Death” to “At −10 hit points”, “A break that ends the night” to “720 minutes” and turns on “Check Intelligence when strain alone overdraws mana”."
  `);
});

test("an option or an edit that is out of bounds is refused, naming the place", () => {
  const table = new TestTable();
  const options = [
    {},
    { luck: 1 },
    { deathAt: -5 },
    { sleepBreakMinutes: 0 },
    { sleepBreakMinutes: 721 },
    { sleepBreakMinutes: "9" },
    { intCheckAfterStrain: 1 },
  ];
  const tables = [{ luck: null }, { "mana-strain.recovery": [] }, { "mana-strain.recovery": [[1]] }];
  const cells = [
    ["cost", 0, 0, 0],
    ["cost", 9, 1, 1001],
    ["constitution", 2, 0, null],
    ["mana", 0, 1, "7"],
    ["wizard-strain", 0, 2, 1],
  ];
  expect(
    refusalsOf(table, [
      ...options.map((each) => ({ type: "set-options", options: each })),
      ...tables.map((each) => ({ type: "edit-rules", tables: each })),
      ...cells.map(([id, ...place]) => editing(table, `mana-strain.${id}`, ...place)),
    ]),
  ).toMatchInlineSnapshot(`
    "invalid: That names no option or table to change.
    invalid: There is no option called "luck".
    invalid: “Death” must be 0 or -10.
    invalid: “A break that ends the night” must be a number from 1 to 720.
    invalid: “A break that ends the night” must be a number from 1 to 720.
    invalid: “A break that ends the night” must be a number from 1 to 720.
    invalid: “Check Intelligence when strain alone overdraws mana” must be true or false.
    invalid: There is no rule table called "luck".
    invalid: Mana from sleep must have 1 row of 2.
    invalid: Mana from sleep must have 1 row of 2.
    invalid: In Mana cost, "Ordinary" for Spell level 0 must be a whole number from 1 to 1000.
    invalid: In Mana cost, "In a specialist's school" for Spell level 9 must be a whole number from 1 to 1000.
    invalid: In What Constitution gives, "Extra strain from a full night" for Score 16 or more must be a whole number from 0 to 100.
    invalid: In Mana by level, "Bard" for Level 1 must be a whole number from 0 to 10000.
    invalid: In Strain cost for a wizard, "3rd" for Level 1 must be empty, as the cell before it is."
  `);
});

test("a refused option is named by its label, and a program is given its field", () => {
  const { refusal } = new TestTable().attempt({ type: "set-options", options: { sleepBreakMinutes: 0 } });
  expect(refusal).toEqual({
    code: "invalid",
    message: "“A break that ends the night” must be a number from 1 to 720.",
    field: "options.sleepBreakMinutes",
  });
});

test("every shipped table and default passes the checks that an edit must", () => {
  const table = new TestTable();
  const tables = Object.fromEntries(ruleTablesAt(EMPTY_TABLE).map(({ id, cells }) => [id, cells]));
  const options = Object.fromEntries(optionsAt(EMPTY_TABLE).map((option) => [option.name, option.default]));
  expect([Object.keys(tables).length, Object.keys(options).length]).toEqual([
    ruleTablesAt(EMPTY_TABLE).length,
    optionsAt(EMPTY_TABLE).length,
  ]);
  table.send({ type: "edit-rules", tables, options });
  for (const { rows, cells, edited } of rulebookOf(table.state).tables)
    expect([rows.length, edited]).toEqual([cells.length, true]);
});

test("the rulebook describes the common options and tables, and those of mana and strain", () => {
  const { systems, options, tables } = rulebookOf(new TestTable().state);
  const ours = ({ system = "mana-strain" }) => system === "mana-strain";
  const outlines = tables.filter(ours).map(({ cells: _cells, ...outline }) => outline);
  const described = [systems.find(({ id }) => id === "mana-strain"), ...options.filter(ours), ...outlines];
  expect(described.map((each) => JSON.stringify(each).replaceAll('"', "")).join("\n")).toMatchSnapshot();
});
