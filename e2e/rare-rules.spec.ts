import type { Page } from "@playwright/test";
import { add, openForm, play, slots, submit } from "./casters";
import { button, card, expect, expectPool, logLines, PHONE, test } from "./screens";

const DAY_MINUTES = 24 * 60;
const latest = (page: Page) => page.getByRole("region", { name: "Latest" });

async function pickSpell(page: Page, name: string) {
  await page.getByRole("combobox", { name: "Spell" }).fill(name);
  await page.getByRole("option", { name }).first().click();
}

async function roll(page: Page, face: number) {
  await page
    .getByRole("dialog", { name: /^Roll a d/ })
    .getByRole("textbox")
    .fill(String(face));
  await button(page, `I rolled ${face}`).tap();
}

test.describe("on a player's phone", () => {
  test.use(PHONE);

  test("a failed Wisdom check leaves the wizard focused, to try again for more mana", async ({ page, openTable }) => {
    await play(page, await openTable({ options: { wisdomCheck: true, dice: "physical" } }), "Orla");
    await button(page, /^Fireball/).tap();
    await button(page, "Cast").tap();
    await roll(page, 18);
    await expect(latest(page)).toContainText("Fireball");
    await button(page, "Release").tap();
    await roll(page, 5);
    await expect(page.getByText("Released · 4 mana spent")).toBeVisible();
    await expectPool(page, "Mana", "26 of 30");
  });

  test("writing a spell in blood costs its level in hit points", async ({ page, openTable }) => {
    const table = await openTable({ options: { bloodInk: true } });
    await play(page, table, "Orla");
    const form = await openForm(page, "Learn a spell");
    await pickSpell(page, "Knock");
    await submit(form, "Begin");
    await table.send({ type: "advance", minutes: DAY_MINUTES, rolls: { "Orla/learn": [1] } });
    await expectPool(page, "Hit points", "28 of 30");
    await expect(button(page, /^Knock/)).toBeVisible();
  });

  test("the power chosen for a spell is its price", async ({ page, openTable }) => {
    await play(page, await openTable({ options: { dice: "physical" } }), "Tamsin");
    await button(page, /^Fireball/).tap();
    await page.getByLabel("Power").fill("5");
    await expect(page.getByRole("list", { name: "Outcomes" })).toContainText("5 mana");
    await button(page, "Cast").tap();
    await roll(page, 10);
    await expectPool(page, "Mana", "15 of 20");
  });

  test("a mystic asks why a scroll costs spirit, copies it and converts it", async ({ page, table }) => {
    await play(page, table, "Pell");
    const item = { id: "ward", type: "scroll", spell: "Bless", kind: "mystical", author: "Pell" } as const;
    await table.send({ type: "give", character: "Pell", item });
    await button(page, /^Scroll of Bless/).tap();
    await button(page, /^Why\? The price/).tap();
    await expect(page.getByRole("list", { name: "Working" })).toContainText("SR4");
    await page.keyboard.press("Escape");

    await submit(await openForm(page, "Copy a scroll"), "Begin");
    await table.send({ type: "advance", minutes: 2 * DAY_MINUTES });
    await expect(button(page, /^Scroll of Bless/)).toHaveCount(2);
    await submit(await openForm(page, "Convert a scroll to a cantrip"), "Begin");
    await table.send({ type: "advance", minutes: 7 * DAY_MINUTES });
    await expect(button(page, /^Bless.*target 9/)).toBeVisible();
    await expectPool(page, "Spirit", "5 of 5");
    await expect(page.getByText("4300 coins")).toBeVisible();
  });

  test("seven days' work makes a mana gem", async ({ page, table }) => {
    await play(page, table, "Orla");
    for (let day = 0; day < 7; day++) {
      await table.send({ type: "adjust", character: "Orla", pools: { mana: 20 } });
      await expectPool(page, "Mana", "20 of 20");
      await submit(await openForm(page, "Work on a mana gem"), "Begin");
      await table.send({ type: "advance", minutes: DAY_MINUTES });
      await expectPool(page, "Mana", "16 of 20");
    }
    await expect(page.getByRole("list", { name: "Items" })).toContainText("of 1 mana");
  });

  test("a spell is cast reversed", async ({ page, table }) => {
    await play(page, table, "Valniss");
    await table.send({ type: "adjust", character: "Valniss", addSpells: ["Enlarge"] });
    await button(page, /^Enlarge/).tap();
    await page.getByLabel("Reversed").check();
    await button(page, /^Cast/).tap();
    await expect(latest(page)).toContainText(/Enlarge.*reversed|reversed.*Enlarge/);
  });
});

test("the DM gives a wand and a charm, and the wand spends a charge and no mana", async ({ page, table }) => {
  await add(table, "Valniss");
  await page.goto(table.link(table.keys.dm));
  const valniss = card(page, "Valniss");
  const wand = await openForm(page, "Give a wand", button(valniss, "More"));
  await pickSpell(page, "Lightning Bolt");
  await submit(wand, "Give");
  await button(valniss, "Cast").click();
  await button(page.getByRole("dialog"), /^Wand of Lightning Bolt/).click();
  await submit(page.getByRole("dialog"), "Cast");
  await expect(logLines(page).last()).toContainText("Lightning Bolt");
  expect(await table.view()).toHaveProperty("characters.Valniss.items.0.charges", 9);
  await expectPool(valniss, "Mana", "215 of 215");

  const charm = await openForm(page, "Give a charm", button(valniss, "More"));
  await charm.getByLabel("Name").fill("Moonstone");
  await charm.getByLabel("Change to max mana").fill("10");
  await submit(charm, "Give");
  await expectPool(valniss, "Mana", /of 225$/);
  await expect(valniss).toContainText("Carries Wand of Lightning Bolt, Moonstone");
});

test("the DM casts an unprepared spell anyway, and the log marks the ruling", async ({ page, table }) => {
  await add(table, "Ysolde");
  await page.goto(table.link(table.keys.dm));
  await button(card(page, "Ysolde"), "Cast").click();
  await button(page.getByRole("dialog"), /^Fireball/).click();
  await submit(page.getByRole("dialog"), "Cast anyway");
  await expect(logLines(page, "Fireball").getByRole("img", { name: "A ruling" })).toBeVisible();
});

test("the DM adds a class with a spell in its rack", async ({ page, table }) => {
  await add(table, "Valniss");
  await page.goto(table.link(table.keys.dm));
  await button(card(page, "Valniss"), "More").click();
  await page.getByRole("menuitem", { name: "Manage" }).click();
  await button(page, "Add a class").click();
  const form = page.getByRole("dialog", { name: "Another class" });
  await form.getByLabel("Class").selectOption("Priest");
  await form.getByLabel("System").selectOption("slots");
  await form.getByLabel("Prepared now").fill("bless");
  await button(form, "Add Bless").click();
  await submit(form, "Add the class");
  await page.keyboard.press("Escape");
  await expect(slots(card(page, "Valniss"), "1st level, 1 of 3: Bless")).toBeVisible();
});
