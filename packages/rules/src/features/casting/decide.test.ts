import { expect, test } from "vitest";
import { mage, thalis, valniss } from "../../testing/casters";
import { logOf, refusalsOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";

const wand = { id: "wand", type: "wand", spell: "fireball", charges: 1 };

test("C8: a caster casts only what it knows and has reached", () => {
  const wren = mage({ level: 11, int: 11, spells: ["Antimagic Shell", "Cone of Cold", "Limited Wish", "Web"] });
  wren.adjust({ abilities: { int: 10 }, spells: { Web: "forgotten", Knock: "learning" } });
  wren.cast("cone-of-cold");
  wren.adjust({ level: 12 });
  const intents = [
    ...["Antimagic Shell", "Limited Wish", "Web", "knock", "Sleep", "Whim"].map((spell) => ({ spell })),
    { spell: "Cone of Cold", reversed: true },
    {},
    { spell: "Web", scroll: "wand" },
    { scroll: "wand" },
    { spell: "Cone of Cold", target: "nobody" },
  ];
  expect(
    refusalsOf(
      wren.table,
      intents.map((intent) => wren.draft("cast", intent)),
    ),
  ).toMatchInlineSnapshot(`
    "too-high (forceable): Wren's Intelligence is too low for a 6th-level spell.
    too-high (forceable): Wren's level is too low for a 7th-level spell.
    forgotten (forceable): Wren has forgotten Web, and must relearn it.
    unknown-spell (forceable): Wren does not know Knock.
    unknown-spell (forceable): Wren does not know Sleep.
    unknown-spell: Wren does not know Whim.
    invalid (forceable): Cone of Cold has no reverse.
    invalid: Name either a spell or a scroll to cast.
    invalid: Name either a spell or a scroll to cast.
    not-found: Wren has no such scroll or wand.
    not-found: There is no character "nobody" at this table."
  `);
});

test("C8: Intelligence caps nothing in B/X", () => {
  expect(mage({ int: 3, spells: ["Web"] }, new TestTable({ edition: "bx" })).cast("Web")).toContain("cast.released");
});

test.each([
  ["Detect Magic", "conjurer", true],
  ["Contact Other Plane", "conjurer", false],
  ["Fireball", "conjurer", false],
  ["Fire Shield", "conjurer", true],
  ["Fireball", undefined, true],
])("C8: %s is open to a %s: %s", (spell, school, open) => {
  const wren = mage({ school, spells: [] });
  expect(wren.table.attempt(wren.draft("study", { kind: "learn", spell })).refusal?.code).toBe(
    open ? undefined : "opposed",
  );
});

test("C5: a reversible spell costs the same reversed", () => {
  const wizard = valniss();
  expect(wizard.way("Stone to Flesh").asks).toEqual([
    { kind: "toggle", path: ["reversed"], label: "Reversed", optional: true },
  ]);
  wizard.cast("Stone to Flesh", { reversed: true, target: thalis(undefined, wizard.table).id });
  expect(wizard.table.told()).toBe(
    "Valniss releases Stone to Flesh reversed on Thalis, spending 28 mana and 6 strain.",
  );
});

test("C15: a scroll or wand spends a charge and no pool, and a scroll goes with its last", () => {
  const wren = mage({ level: 1 });
  wren.send("give", { item: wand });
  wren.send("give", { item: { id: "scroll", type: "scroll", spell: "Sleep", charges: 2 } });
  wren.send("cast", { scroll: "wand" });
  wren.send("cast", { scroll: "scroll" });
  wren.send("cast", { scroll: "scroll" });
  expect([wren.pools, wren.refused("cast", { scroll: "wand" })]).toEqual([{ mana: 10, strain: 6 }, "cannot-afford"]);
  expect(wren.view.items).toMatchObject([
    {
      summary: "0 charges",
      ways: { wizard: { intent: { scroll: "wand" }, barred: "Wand of Fireball has no charges left." } },
    },
  ]);
  expect(logOf(wren.table, 2)).toMatchInlineSnapshot(`
    "Wren gains Wand of Fireball.
    Wren gains Scroll of Sleep.
    Wren releases Fireball from an item.
      Wand of Fireball: charges 1 → 0
    Wren releases Sleep from an item.
      Scroll of Sleep: charges 2 → 1
      Sleep lasts: 5 rds./level
    Wren releases Sleep from an item.
      Sleep lasts: 5 rds./level"
  `);
});

test("C15: taking the item interrupts a casting from it", () => {
  const wren = mage();
  wren.send("give", { item: wand });
  wren.send("activate", { scroll: "wand" });
  wren.send("take", { item: "wand" });
  expect(wren.table.told()).toBe("Wren loses Fireball to an interruption and no longer has Wand of Fireball.");
});

test("C15: an item that cannot be given or taken is refused, as is an action that the system lacks", () => {
  const wren = mage();
  wren.send("give", { item: wand });
  const gifts = [wand, { id: "x", type: "wand" }, { id: "x", type: "wand", spell: "Whim" }].map((item) =>
    wren.draft("give", { item }),
  );
  expect(
    refusalsOf(wren.table, [...gifts, wren.draft("take", { item: "x" }), wren.draft("act", { action: "juggle" })]),
  ).toMatchInlineSnapshot(`
    "invalid: Wren already has an item "wand".
    invalid: A wand needs a spell.
    unknown-spell: "Whim" is not in the catalogue, so it needs a level.
    not-found: Wren has no such item.
    invalid: Wren's magic has no action called "juggle"."
  `);
  expect(wren.table.refusal(wren.draft("give", { item: { id: "x", type: "hat" } })).message).toMatch(
    /^An item's type is scroll, wand/,
  );
});
