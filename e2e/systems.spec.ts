// The rules describe each card and form, and the unit tests send every form. So these tests take each kind of widget
// and field once, and leave the systems' arithmetic alone.
import { add, CASTERS, type Name, openForm, play, slots, submit } from "./casters";
import { button, card, expect, expectPool, logLines, PHONE, test } from "./screens";

test("the cards of all six systems draw their widgets", async ({ page, table }) => {
  for (const name of Object.keys(CASTERS) as Name[]) await add(table, name);
  const scroll = { id: "ward", type: "scroll", spell: "Bless", kind: "general" } as const;
  await table.send({ type: "give", character: "Pell", item: scroll });
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(table.link(table.keys.dm));
  await expect(card(page, "Valniss").getByRole("meter", { name: "Strain" })).toBeVisible();

  for (const character of ["Orla", "Ysolde"]) await table.send({ type: "cast", character, spell: "Web" });
  await button(card(page, "Hesper"), "Cast").click();
  await button(page.getByRole("dialog"), /^Silence/).click();
  await button(page.getByRole("dialog").last(), /^Cast/).click();
  await expect(card(page, "Orla").getByRole("row", { name: "Web 2 4 8, 16" })).toBeVisible();
  await expect(slots(card(page, "Hesper"), "Aid and a 2nd-level blank")).toBeVisible();
  await expect(card(page, "Hesper")).toContainText("Next point in");
  await expect(card(page, "Pell").getByRole("list", { name: "Scroll case" })).toContainText("Bless");
  await expect(card(page, "Pell")).not.toContainText("Carries");
  await expect(card(page, "Tamsin")).toContainText("the next spell works");
  await expect(slots(card(page, "Ysolde"), "2nd level, 1 of 3: Web")).toBeVisible();
});

test("the DM fills a rack for a new druid, from the card's menu, and for a second class", async ({ page, table }) => {
  await page.goto(table.link(table.keys.dm));
  await page.getByRole("button", { name: /^Add/ }).first().click();
  const form = page.getByRole("dialog");
  await form.getByLabel("Name", { exact: true }).fill("Rowan");
  await form.getByRole("spinbutton", { name: "Hit points", exact: true }).fill("9");
  await form.getByLabel("Class").selectOption("Priest");
  await form.getByLabel("System").selectOption("slots");
  await button(form, "Druid").click();
  await form.getByLabel("Prepared now").fill("entan");
  await button(form, "Add Entangle").click();
  await submit(form, "Add to the table");
  await expect(slots(card(page, "Rowan"), "1st level, 1 of 1: Entangle")).toBeVisible();
  expect(Object.values((await table.view()).characters)[0]).toHaveProperty("casters.priest.spheres.minor", [
    "Divination",
  ]);

  const rack = await openForm(page, "Set what is prepared", button(card(page, "Rowan"), "More"));
  await button(rack, "Remove Entangle").click();
  await submit(rack, "Set");
  await expect(slots(card(page, "Rowan"), "1st level, 0 of 1: nothing")).toBeVisible();

  await add(table, "Valniss");
  await button(card(page, "Valniss"), "More").click();
  await page.getByRole("menuitem", { name: "Manage" }).click();
  await button(page, "Add a class").click();
  const another = page.getByRole("dialog", { name: "Another class" });
  await another.getByLabel("Class").selectOption("Priest");
  await another.getByLabel("System").selectOption("slots");
  await another.getByLabel("Prepared now").fill("bless");
  await button(another, "Add Bless").click();
  await submit(another, "Add the class");
  await page.keyboard.press("Escape");
  await expect(slots(card(page, "Valniss"), "1st level, 1 of 3: Bless")).toBeVisible();
});

test("the DM gives items, casts from one, and casts an unprepared spell anyway", async ({ page, table }) => {
  await add(table, "Valniss");
  await add(table, "Ysolde");
  await page.goto(table.link(table.keys.dm));
  const valniss = card(page, "Valniss");
  const wand = await openForm(page, "Give a wand", button(valniss, "More"));
  await wand.getByRole("combobox", { name: "Spell" }).fill("Lightning Bolt");
  await page.getByRole("option", { name: "Lightning Bolt" }).first().click();
  await submit(wand, "Give");
  const charm = await openForm(page, "Give a charm", button(valniss, "More"));
  await charm.getByLabel("Name").fill("Moonstone");
  await charm.getByLabel("Change to max mana").fill("10");
  await submit(charm, "Give");
  await expect(valniss).toContainText("Carries Wand of Lightning Bolt, Moonstone");

  await button(valniss, "Cast").click();
  await button(page.getByRole("dialog"), /^Wand of Lightning Bolt/).click();
  await submit(page.getByRole("dialog"), "Cast");
  await expect(logLines(page).last()).toContainText(/Valniss.*Lightning Bolt/);

  await button(card(page, "Ysolde"), "Cast").click();
  await button(page.getByRole("dialog"), /^Fireball/).click();
  await submit(page.getByRole("dialog"), "Cast anyway");
  await expect(logLines(page, "Fireball").getByRole("img", { name: "A ruling" })).toBeVisible();
});

test.describe("on a player's phone", () => {
  test.use(PHONE);

  test("a priest finds what is prepared first, heals with a slot and prepares anew", async ({ page, table }) => {
    await play(page, table, "Hesper");
    await expect(page.getByRole("list", { name: /level$/ }).first()).toHaveAccessibleName("Prepared, 1st level");
    await expect(button(page, /^Flame Strike/)).toHaveCount(0);
    await button(page, /not prepared$/).tap();
    await expect(button(page, /^Flame Strike/)).toHaveCount(1);

    await table.send({ type: "adjust", character: "Hesper", hp: 29, tallies: { rested: 1 } });
    const healing = await openForm(page, "Turn a slot into healing");
    await healing.getByLabel("Give up").selectOption("Prayer: 3d4");
    await healing.getByLabel("Heal", { exact: true }).selectOption("Hesper");
    await submit(healing, "Heal");
    await expectPool(page, "Hit points", "30 of 30");

    const rack = await openForm(page, "Prepare spells");
    await expect(rack).toContainText(/It will take \d+ minutes/);
    await rack.getByLabel("Slots").fill("cure light wounds rev");
    await page.keyboard.press("Enter");
    await button(rack.getByRole("group", { name: "5th level" }), "Add Blank").tap();
    await expect(rack).toContainText(/These blanks would take \d+ mana/);
    await submit(rack, "Begin");
    await table.send({ type: "advance", minutes: 90 });
    await expect(slots(page, "Cure Light Wounds reversed")).toBeVisible();
  });

  test("the price follows the power that is typed, and the odds the bead that is tapped", async ({
    page,
    openTable,
  }) => {
    await play(page, await openTable({ options: { wager: true } }), "Tamsin");
    await expect(page.getByText("a spell works, with all staked")).toBeVisible();
    await button(page, /^Fireball/).tap();
    const stakes = page.getByRole("list", { name: "Stakes" });
    await expect(stakes).toContainText("20% the spell works");
    await page.getByLabel("Power").fill("5");
    await expect(page.getByRole("list", { name: "Outcomes" })).toContainText("5 mana");
    await expect(page.getByRole("radio", { name: "5", exact: true })).toBeChecked();
    await page.getByRole("radio", { name: "12", exact: true }).tap();
    await expect(stakes).toContainText("65% the spell works");
  });

  test("a scroll asks for its target, and a push shows each roll under what it decides", async ({
    page,
    openTable,
  }) => {
    const table = await openTable({ options: { negativeMana: true } });
    await play(page, table, "Orla");
    const casters = [{ ...CASTERS.Orla, pools: { mana: 1 } }];
    await table.send({ type: "add-character", character: "wren", name: "Wren", hp: 9, casters, visibility: "open" });
    const item = { id: "gift", type: "scroll", spell: "Transfer Mana", level: 3 };
    await table.send({ type: "give", character: "Orla", item });
    await button(page, /^Scroll of Transfer Mana/).tap();
    await page.getByLabel("Target").selectOption("Wren");
    await page.getByLabel("Mana to give").fill("17");
    await button(page, /^Cast/).tap();
    await expectPool(page, "Mana", "3 of 20");

    await button(page, /^Ice Storm/).tap();
    const stakes = page.getByRole("list", { name: "Stakes" });
    await expect(stakes).toContainText(/the spell works Effect:.*falls unconscious Backlash:/);
    await button(page, "Push and cast").tap();
    await expectPool(page, "Mana", /^-/);
  });

  test("the Cast button says what mana is left, unless the caster names more to give", async ({ page, table }) => {
    await play(page, table, "Orla");
    await table.send({ type: "adjust", character: "Orla", addSpells: ["Transfer Mana"] });
    await button(page, /^Fireball/).tap();
    await expect(button(page, /^Cast/)).toHaveText("Cast leaves 17 mana");
    await button(page, /^Transfer Mana/).tap();
    await expect(page.getByLabel("Mana to give")).toBeVisible();
    await expect(button(page, /^Cast/)).toHaveText("Cast");
  });

  test("a rebound has its own odds and shows on the card, and a deadly deed warns first", async ({
    page,
    openTable,
  }) => {
    const table = await openTable({ options: { negativeMana: true } });
    await play(page, table, "Orla");
    const character = "Orla";
    await table.send({ type: "give", character, item: { id: "ash", type: "powerstaff" } });
    await table.send({ type: "study", character, kind: "attune", values: { item: "ash" } });
    await table.send({ type: "advance", minutes: 1 });
    await button(page, /^Ice Storm/).tap();
    await expect(page.getByRole("list", { name: "Stakes" })).toContainText(
      /works at half strength.*is turned on its caster.*Orla loses an ability point.*Orla is feeble-minded/,
    );
    await button(page, "Choose another spell").tap();
    const rolls = { "Orla/effect": [1], "Orla/backlash": [1] };
    await table.send({ type: "cast", character, spell: "Ice Storm", push: true, rolls });
    await expect(page.getByText("Turned on its caster · 4 mana spent")).toBeVisible();

    const attack = await openForm(page, "Attack with the powerstaff");
    await expect(button(attack, "Attack")).toBeVisible();
    await table.send({ type: "damage", character, amount: 29 });
    await expect(attack.getByRole("alert")).toContainText("this attack kills");
    await expect(button(attack, "Attack anyway")).toBeVisible();
  });

  test("a spell is cast reversed", async ({ page, table }) => {
    await play(page, table, "Valniss");
    await table.send({ type: "adjust", character: "Valniss", addSpells: ["Enlarge"] });
    await button(page, /^Enlarge/).tap();
    await page.getByLabel("Reversed").check();
    await button(page, /^Cast/).tap();
    await expect(page.getByRole("region", { name: "Latest" })).toContainText(/Enlarge.*reversed|reversed.*Enlarge/);
  });
});

test("a card shows prices once a spell is cast, and its menu a kind of item once someone has one", async ({
  page,
  table,
}) => {
  await add(table, "Orla");
  await page.goto(table.link(table.keys.dm));
  await button(card(page, "Orla"), "More").click();
  await expect(page.getByRole("menuitem", { name: "Magic items" })).toBeVisible();
  await expect(page.getByRole("menuitem", { name: /gem|staff/ })).toHaveCount(0);
  await expect(page.getByRole("table", { name: "Doubling prices" })).toBeHidden();

  await table.send({ type: "cast", character: "Orla", spell: "Web" });
  await table.send({ type: "give", character: "Orla", item: { id: "gem", type: "mana-gem", traits: { capacity: 5 } } });
  await expect(page.getByRole("menuitem", { name: "Work on a mana gem" })).toBeVisible();
  await expect(page.getByRole("table", { name: "Doubling prices" }).getByRole("rowheader")).toHaveText(["Web"]);
});
