import { add, CASTERS, type Name, openForm, play, slots, submit } from "./casters";
import { button, card, expect, expectPool, PHONE, test } from "./screens";

test("a table of all six systems plays a day and a night", async ({ page, table }) => {
  const names = Object.keys(CASTERS) as Name[];
  for (const name of names) await add(table, name);
  await table.send({
    type: "give",
    character: "Pell",
    item: { id: "ward", type: "scroll", spell: "Bless", kind: "general" },
  });
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(table.link(table.keys.dm));

  async function cast(name: Name, spell: string) {
    await button(card(page, name), "Cast").click();
    await button(page.getByRole("dialog"), new RegExp(`^${spell}`)).click();
    await button(page.getByRole("dialog").last(), /^Cast( leaves.*)?$/).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }

  await cast("Valniss", "Fireball");
  await expectPool(card(page, "Valniss"), "Mana", "201 of 215");
  await cast("Orla", "Web");
  await cast("Orla", "Web");
  await expect(card(page, "Orla").getByRole("row", { name: "Web 2, 4 8 16, 32" })).toBeVisible();
  await cast("Hesper", "Silence");
  await expect(slots(card(page, "Hesper"), "Aid and a 2nd-level blank")).toBeVisible();
  await expect(card(page, "Hesper")).toContainText("Next point in");
  await expect(card(page, "Pell").getByRole("list", { name: "Scroll case" })).toContainText("Bless");
  await expect(card(page, "Pell")).not.toContainText("Carries");
  await cast("Pell", "Candle Thumb");
  await expectPool(card(page, "Pell"), "Spirit", "5 of 6");
  await cast("Tamsin", "Fireball");
  await expect(card(page, "Tamsin")).toContainText("the next spell works");
  await cast("Ysolde", "Web");
  await expect(slots(card(page, "Ysolde"), "2nd level, 1 of 3: Web")).toBeVisible();

  for (const name of names) await button(card(page, name), "Sleep").click();
  await expect(button(page.getByRole("article"), "Wake")).toHaveCount(names.length);
  await button(page, "Until dawn").click();
  await expectPool(card(page, "Pell"), "Spirit", "6 of 6");
  for (const name of names) await button(card(page, name), "Wake").click();
  await expectPool(card(page, "Valniss"), "Mana", "215 of 215");
  await expectPool(card(page, "Orla"), "Mana", "20 of 20");
  await expectPool(card(page, "Tamsin"), "Mana", "20 of 20");
  await expect(card(page, "Hesper")).not.toContainText("Next point in");

  await submit(await openForm(page, "Memorise spells", button(card(page, "Orla"), "More")), "Begin");
  await submit(await openForm(page, "Prepare spells", button(card(page, "Ysolde"), "More")), "Begin");
  await button(page, /Hour/).click();
  await expect(card(page, "Orla").getByRole("row", { name: "Web 2 4, 8" })).toBeVisible();
  await expect(slots(card(page, "Ysolde"), "2nd level, 2 of 3: Web ×2")).toBeVisible();
});

test("the DM makes a druid with a spell prepared, and then sets the rack", async ({ page, table }) => {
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
});

test("the DM sets armour, drains mana and hands over a potion", async ({ page, table }) => {
  await add(table, "Orla");
  await page.goto(table.link(table.keys.dm));
  const orla = card(page, "Orla");
  const armour = await openForm(page, "Armour", button(orla, "More"));
  await armour.getByLabel("Points").fill("2");
  await submit(armour, "Save");
  await expect(orla.getByRole("row", { name: "Fireball 5 8, 14" })).toBeVisible();
  await submit(await openForm(page, "Drain mana", button(orla, "More")), "Drain");
  await expectPool(orla, "Mana", "0 of 20");
  await submit(await openForm(page, "Give a mana potion", button(orla, "More")), "Give");
  await submit(await openForm(page, "Drink a mana potion", button(orla, "More")), "Drink");
  await expectPool(orla, "Mana", /^[1-9]/);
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
    await expect(rack).toContainText("It will take 30 minutes.");
    await rack.getByLabel("Slots").fill("cure light wounds rev");
    await page.keyboard.press("Enter");
    await button(rack.getByRole("group", { name: "5th level" }), "Add Blank").tap();
    await expect(rack).toContainText("These blanks would take 13 mana");
    await submit(rack, "Begin");
    await table.send({ type: "advance", minutes: 90 });
    await expect(slots(page, "Cure Light Wounds reversed")).toBeVisible();
  });

  test("tapping a bead stakes it, and the odds follow", async ({ page, openTable }) => {
    await play(page, await openTable({ options: { wager: true } }), "Tamsin");
    await expect(page.getByText("a spell works, with all staked")).toBeVisible();
    await button(page, /^Fireball/).tap();
    const stakes = page.getByRole("list", { name: "Stakes" });
    await expect(stakes).toContainText("20% the spell works");
    await page.getByRole("radio", { name: "12", exact: true }).tap();
    await expect(stakes).toContainText("65% the spell works");
  });

  test("going below 0 mana shows each roll under what it decides", async ({ page, openTable }) => {
    const table = await openTable({ options: { negativeMana: true } });
    await play(page, table, "Orla");
    await table.send({ type: "adjust", character: "Orla", pools: { mana: 3 } });
    await button(page, /^Ice Storm/).tap();
    const stakes = page.getByRole("list", { name: "Stakes" });
    await expect(stakes).toContainText(/the spell works Effect:.*falls unconscious Backlash:/);
    await button(page, "Push and cast").tap();
    await expectPool(page, "Mana", "-1 of 20");
  });

  test("a wizard fills a gem, draws on it and attunes a powerstaff", async ({ page, table }) => {
    await play(page, table, "Orla");
    await table.send({
      type: "give",
      character: "Orla",
      item: { id: "gem", type: "mana-gem", traits: { capacity: 3 } },
    });
    await table.send({ type: "give", character: "Orla", item: { id: "ash", type: "powerstaff" } });
    await submit(await openForm(page, "Fill a gem"), "Fill");
    await expectPool(page, "Mana", "17 of 20");
    await submit(await openForm(page, "Attune a powerstaff"), "Attune");
    await table.send({ type: "advance", minutes: 1 });
    await expectPool(page, "Mana", "0 of 20");
    await submit(await openForm(page, "Draw mana from a gem"), "Draw");
    await expectPool(page, "Mana", "3 of 20");
    await submit(await openForm(page, "Attack with the powerstaff"), "Attack");
    await expectPool(page, "Hit points", "29 of 30");
  });

  test("a scroll of a mana spell asks for its target", async ({ page, table }) => {
    await play(page, table, "Orla");
    const casters = [{ ...CASTERS.Orla, pools: { mana: 1 } }];
    await table.send({ type: "add-character", character: "wren", name: "Wren", hp: 9, casters, visibility: "open" });
    const item = { id: "gift", type: "scroll", spell: "Transfer Mana", level: 3 };
    await table.send({ type: "give", character: "Orla", item });
    await button(page, /^Scroll of Transfer Mana/).tap();
    await page.getByLabel("Target").selectOption("Wren");
    await page.getByLabel("Mana to give").fill("4");
    await button(page, /^Cast/).tap();
    await expectPool(page, "Mana", "16 of 20");
    expect(await table.view()).toHaveProperty("characters.wren.casters.wizard.pools.mana.now", 5);
  });

  test("the witching hour's pool appears at midnight and is spent first", async ({ page, openTable }) => {
    const table = await openTable({ options: { witchingHour: "half" } });
    await play(page, table, "Orla");
    await table.send({ type: "advance", minutes: 16 * 60 });
    await button(page, /^Fireball 3 witching/).tap();
    await button(page, /^Cast/).tap();
    await expectPool(page, "Witching hour", "2 of 5");
    await expectPool(page, "Mana", "20 of 20");
  });

  test("a priest cures a target from a blank, for no mana", async ({ page, table }) => {
    await play(page, table, "Hesper");
    await table.send({ type: "adjust", character: "Hesper", hp: 29 });
    await page.getByRole("searchbox", { name: "Find a spell" }).fill("cure light");
    await button(page, /^Cure Light Wounds/).tap();
    await page.getByLabel("Heal", { exact: true }).selectOption("Hesper");
    await button(page, /^Cast/).tap();
    await expectPool(page, "Hit points", "30 of 30");
    await expectPool(page, "Mana", "11 of 11");
  });

  test("a wizard performs a ritual for coins", async ({ page, openTable }) => {
    const table = await openTable({ options: { rituals: true } });
    await play(page, table, "Ysolde");
    const ritual = await openForm(page, "Perform a ritual");
    await ritual.getByLabel("Spell").selectOption("Fireball: 30 minutes, 30 coins");
    await submit(ritual, "Begin");
    await table.send({ type: "advance", minutes: 30 });
    await expect(page.getByText("4970 coins")).toBeVisible();
    await expect(page.getByText(/^Released/)).toBeVisible();
  });

  test("a mystic turns a scroll into a talisman, and casts from it", async ({ page, table }) => {
    await play(page, table, "Pell");
    await table.send({
      type: "give",
      character: "Pell",
      item: { id: "ward", type: "scroll", spell: "Bless", kind: "general" },
    });
    await expect(button(page, /^Scroll of Bless/)).toBeVisible();
    await submit(await openForm(page, "Make a talisman"), "Begin");
    await table.send({ type: "advance", minutes: 3 * 24 * 60 });
    await button(page, /^Talisman/).tap();
    await button(page, /^Cast/).tap();
    await expect(page.getByText(/^Released/)).toBeVisible();
    await expectPool(page, "Spirit", "6 of 6");
  });
});
