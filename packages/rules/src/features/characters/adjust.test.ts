import { expect, test } from "vitest";
import { mage } from "../../testing/casters";
import { logOf, refusalsOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";

const wizard = (fields) => ({ class: "wizard", level: 1, system: "mana-strain", ...fields });
const newcomer = (fields) => ({ type: "add-character", character: "ash", name: "Ash", hp: 8, ...fields });

test("C2, C14: a character can arrive in mid-adventure, and a score left out is 10", () => {
  const ash = new TestTable().add({
    name: "Ash",
    abilities: { int: 14 },
    coins: 0,
    wounds: { now: 10, burned: 17 },
    casters: [wizard({ pools: { mana: 10, strain: 1 } })],
  });
  expect(ash.view).toMatchObject({
    coins: 0,
    hasBook: true,
    hp: { now: 10, max: 30, burned: 17 },
    abilities: { str: 10, dex: 10, con: 10, int: 14, wis: 10, cha: 10 },
  });
  expect([ash.pools, ash.table.told()]).toEqual([{ mana: 10, strain: 1 }, "Ash joins the table."]);
});

test("a new character that does not add up is refused, with the cause", () => {
  const { table } = mage();
  const casters = [
    [wizard(), wizard()],
    [wizard({ class: "priest" })],
    [wizard({ school: "Juggling" })],
    [wizard({ class: "bard", school: "Necromancy" })],
    [wizard({ prepared: [1] })],
    [wizard({ pools: { luck: 1 } })],
    [wizard({ spells: ["Whim"] })],
  ];
  const drafts = [{ character: "wren" }, { owner: "nobody" }, ...casters.map((each) => ({ casters: each }))];
  expect(refusalsOf(table, drafts.map(newcomer))).toMatchInlineSnapshot(`
    "invalid: The id "wren" is already taken.
    not-found: Nobody at this table has the seat "nobody".
    invalid: Ash can be a wizard only once.
    invalid: Mana and strain is for a wizard or bard.
    invalid: "Juggling" is not one of the schools: Abjuration, Alteration, Conjuration/Summoning, Divination, Enchantment/Charm, Illusion/Phantasm, Invocation/Evocation and Necromancy.
    invalid: "school" means nothing to a bard of Mana and strain.
    invalid: "prepared" means nothing under Mana and strain.
    invalid: Ash has no pool called "luck". As a wizard, they have mana and strain.
    unknown-spell: "Whim" is not on the wizard list. Check its spelling, or give it a level."
  `);
  expect(table.refusal(newcomer({ casters: [wizard({ system: "runes" })] })).message).toMatch(
    /^"runes" is not one of the systems: .*mana-strain/,
  );
});

test("a table holds 200 characters and 50 seats", () => {
  const table = new TestTable();
  for (let count = 0; count < 200; count += 1) table.add({ name: `Orc ${count}` });
  expect(table.refusal(newcomer())).toEqual({
    code: "too-large",
    message: "A table holds at most 200 characters in play.",
  });
  for (let count = 0; count < 50; count += 1) table.seat(`seat-${count}`);
  expect(() => table.seat("late")).toThrow("too-large: This table is full: it has 50 seats.");
});

test("C10: when a max changes, the amount spent stays the same, stopping at 0", () => {
  const wren = mage();
  wren.adjust({ pools: { mana: 40 } });
  const changes = [
    { level: 8 },
    { abilities: { int: 16 } },
    { maxima: { mana: 120 } },
    { level: 7 },
    { level: 1 },
    { level: 7, pools: { mana: 500 } },
  ];
  expect(changes.map((change) => wren.adjust(change) && Object.values(wren.caster.pools.mana).join("/"))).toEqual([
    "60/105",
    "68/113",
    "75/120",
    "54/99",
    "0/18",
    "500/99",
  ]);
});

test("C14: whatever the DM sets is told, and marked as a ruling", () => {
  const wren = mage();
  const changes = [
    { pools: { mana: 39, strain: 2 } },
    { level: 8 },
    { abilities: { str: 3, cha: 18, int: 15 } },
    { hp: 20, burned: 3 },
    { hasBook: false },
    { hasBook: false },
    { hasBook: true },
    { armour: 1, coins: 12 },
    { coins: null },
    { addSpells: ["knock", { name: "Whim", level: 2 }] },
    { spells: { Web: null, Sleep: "barred" } },
    { name: "Robin" },
    { note: "A spy." },
    { note: "" },
  ];
  for (const change of changes) wren.adjust(change);
  expect(logOf(wren.table, 2)).toMatchInlineSnapshot(`
    "By the DM's ruling, Wren now has 39 mana and 2 strain.
      mana | 85 → 39
      strain | 12 → 2
    By the DM's ruling, Wren is now a level 8 wizard, now has 59 of 105 mana and 3 of 13 strain.
      mana | 39 of 85 → 59 of 105
      strain | 2 of 12 → 3 of 13
    By the DM's ruling, Wren now has Strength 3 and Charisma 18.
    By the DM's ruling, Wren now has 20 of 30 hit points (3 burned).
      hp | 30 of 30 → 20 of 30
    By the DM's ruling, Wren is without the spellbook.
    By the DM's ruling, Wren stays the same.
    By the DM's ruling, Wren has the spellbook again.
    By the DM's ruling, Wren now wears 1 point of armour and now has 12 coins.
    By the DM's ruling, Wren no longer keeps a purse.
    By the DM's ruling, Wren learns Knock and learns Whim.
    By the DM's ruling, Wren no longer has Web and fails to learn Sleep.
    Robin is the new name of Wren.
    Robin has a new note from the DM.
    Robin no longer has a note."
  `);
  expect(Object.keys(wren.caster.spells)).toEqual(["Fireball", "Magic Missile", "Knock", "Whim", "Sleep"]);
});

test("C14: an adjustment that cannot be made is refused, with the cause", () => {
  const wren = mage();
  const changes = [
    {},
    { as: "bard", level: 2 },
    { pools: { mana: -1 } },
    { maxima: { luck: 1 } },
    { hp: 28, burned: 3 },
    { tallies: { luck: 1 } },
    { tallies: { "missed-days": -1 } },
    { tallies: { "missed-days": 1001 } },
    { spells: { Whim: "known" } },
  ];
  expect(
    refusalsOf(
      wren.table,
      changes.map((change) => wren.draft("adjust", change)),
    ),
  ).toMatchInlineSnapshot(`
    "invalid: That adjustment names nothing to change.
    invalid: Wren is not a bard.
    invalid: Wren's mana cannot be below 0.
    invalid: Wren has no pool called "luck". As a wizard, they have mana and strain.
    invalid: Wren is missing 2 hit points, so 3 cannot be burned.
    invalid: Wren has no number called "luck" just now.
    invalid: Days of study missed must be from 0 to 1000.
    invalid: Days of study missed must be from 0 to 1000.
    unknown-spell: "Whim" is not on the wizard list. Check its spelling, or give it a level."
  `);
});

test.each([{ spells: { Sleep: null } }, { addSpells: ["Sleep"] }])(
  "C14: %j ends a study of that spell and no other",
  (change) => {
    const wren = mage();
    wren.send("study", { kind: "learn", spell: "Sleep" });
    wren.adjust({ spells: { Web: null } });
    expect(wren.activity).toBe("studying");
    wren.adjust(change);
    expect(wren.activity).toBe("idle");
  },
);

test("nothing crosses between a character's casters, and a command finds the one that it fits", () => {
  const casters = [wizard({ spells: ["Sleep", "Armor"] }), wizard({ class: "bard", level: 2, spells: ["Sleep"] })];
  const ash = new TestTable().add({ name: "Ash", casters });
  expect(ash.table.refusal(ash.draft("cast", { spell: "Sleep" })).message).toBe(
    "Say whether Ash does this as a wizard or bard.",
  );
  ash.cast("Armor");
  ash.cast("Sleep", { as: "bard" });
  expect(Object.values(ash.view.casters).map(({ pools }) => pools.mana.now)).toEqual([5, 1]);
  expect(ash.sheet.forms.find(({ id }) => id === "bard-review")).toMatchObject({
    title: "Review the spellbook (bard)",
    command: { as: "bard" },
  });
});
