import type { Draft, NewCaster } from "@dweomer/events";
import type { Locator } from "@playwright/test";
import { button, expect, expectPool, PHONE, ready, test } from "./screens";
import type { LinkedTable } from "./support/fixtures";

const character = "valniss";
const wizard: NewCaster = {
  class: "wizard",
  level: 12,
  system: "mana-strain",
  spells: ["Magic Missile", "Shield", "Fireball", "Antimagic Shell"],
};

/** Seats Valniss, who has 215 mana and 17 strain, and gives the link of his player. */
async function seatValniss(table: LinkedTable, casters = [wizard]) {
  const { seat, key } = await table.takeSeat("Theo");
  const abilities = { int: 18, con: 12 };
  await table.send({ type: "add-character", character, name: "Valniss", hp: 30, abilities, owner: seat, casters });
  return table.link(key);
}

const setMana = (mana: number): Draft => ({ type: "adjust", character, pools: { mana } });

/** The second tap lands on the same spot, but only when the first has changed what is there. */
async function tapTwice(target: Locator, changed: Locator) {
  const page = target.page();

  const box = await target.boundingBox();
  if (!box) throw new Error("There is nothing to tap.");

  // Holding the page's timers keeps the two taps a double tap, however slow the machine.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5_000));
  await target.tap();
  await expect(changed).toBeVisible();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.clock.resume();
}

test.describe("on a player's phone", () => {
  test.use(PHONE);

  test("a safe spell takes two taps, and its numbers say why", async ({ page, table }) => {
    await page.goto(await seatValniss(table));
    await button(page, "Why? Max mana is 215").tap();
    await expect(page.getByRole("list", { name: "Working" })).toContainText("215");
    await page.keyboard.press("Escape");

    await button(page, "Fireball 14 mana").tap();
    await button(page, "Why? The price of Fireball").tap();
    await expect(page.getByRole("list", { name: "Working" })).toContainText("A 3rd-level spell costs 14");
    await page.keyboard.press("Escape");

    await button(page, "Cast leaves 201 mana").tap();
    await expectPool(page, "Mana", "201 of 215");
    await expect(page.getByText("Released · 14 mana spent")).toBeVisible();
  });

  test("a double tap neither casts twice nor falls through to what appears under it", async ({ page, table }) => {
    await page.clock.install();
    await page.goto(await seatValniss(table));
    await button(page, /^Magic Missile/).tap();
    await tapTwice(button(page, /^Cast/), page.getByText("Released · 5 mana spent"));
    await expect(page.getByRole("button", { expanded: true })).toHaveCount(0);

    await button(page, /^Fireball/).tap();
    await button(page, /^Activate/).tap();
    await tapTwice(button(page, "Focus"), ready(page, "Release"));
    await button(page, "Cancel with 7 mana already paid").tap();
    await expect(page.getByText("Cancelled · 7 mana lost")).toBeVisible();
    await expectPool(page, "Mana", "203 of 215");
  });

  test("a risky spell shows its odds before anything is spent, and while it is in hand", async ({ page, table }) => {
    await page.goto(await seatValniss(table));
    await table.send(setMana(25));
    await button(page, /^Antimagic Shell Burns 3 hit points/).tap();
    await expect(page.getByRole("list", { name: "Stakes" }).getByRole("listitem")).toHaveText([
      /^3 hit points burned/,
      /^\d+% the spell works/,
      /^\d+% Valniss falls unconscious/,
    ]);
    await button(page, "Push and activate").tap();
    await expect(page.getByText(/\d+% it works · \d+% unconscious/)).toBeVisible();

    await table.send({ type: "interrupt", character });
    await expect(page.getByText(/Interrupted · \d+ mana and \d+ strain lost/)).toBeVisible();
  });

  test("a casting whose mana has since run short asks for a push", async ({ page, table }) => {
    await page.goto(await seatValniss(table));
    await table.send({ type: "activate", character, spell: "Fireball" });
    await button(page, "Focus").tap();
    await expect(button(page, "Release")).toBeVisible();
    await table.send(setMana(2));
    await ready(page, "Push and release").tap();
    await expect(page.getByRole("region", { name: "Casting" })).toBeHidden();
  });

  test("a caster sleeps, wakes, is hurt and learns a spell", async ({ page, table }) => {
    await page.goto(await seatValniss(table));
    await button(page, "Sleep").tap();
    await expect(page.getByText("A full night in 8 hours, at 16:00")).toBeVisible();
    await button(page, "Wake").tap();

    await button(page, "Damage or heal").tap();
    await page.getByLabel("Amount").fill("7");
    await button(page, "Damage").tap();
    await expectPool(page, "Hit points", "23 of 30");

    await button(page, "Study").tap();
    await page.getByRole("menuitem", { name: /^Learn/ }).tap();
    const form = page.getByRole("dialog");
    await form.getByRole("combobox", { name: "Spell" }).fill("knoc");
    await form.getByRole("option", { name: /^Knock/ }).tap();
    await form.getByPlaceholder("2h 30m").fill("2h 30m");
    await page.keyboard.press("Enter");
    await expect(page.getByText("Done in 2 hours 30 minutes, at 10:30")).toBeVisible();
    await table.send({ type: "advance", minutes: 150 });
    await expect(button(page, /^Knock Still being learned/)).toBeVisible();
  });

  test("a character of two classes casts from the chosen one, and searches a long book", async ({ page, table }) => {
    const spells = Array.from({ length: 20 }, (_, verse) => ({ name: `Verse ${verse}`, level: 1 }));
    await page.goto(await seatValniss(table, [wizard, { class: "bard", level: 4, system: "mana-strain", spells }]));
    await page.getByRole("radio", { name: "Bard" }).check();
    await page.getByRole("searchbox", { name: "Find a spell" }).fill("SE 17");
    await expect(button(page, /^Verse/)).toHaveCount(1);
    await button(page, /^Verse 17/).tap();
    await button(page, /^Cast/).tap();
    await expect(page.getByText(/^Released/)).toBeVisible();
    await expectPool(page, "Mana", /of 28$/);
    await page.getByRole("radio", { name: "Wizard" }).check();
    await expectPool(page, "Mana", "215 of 215");
  });
});

test.describe("on the DM's screen", () => {
  test("the DM casts phase by phase, interrupts and overrules, by keyboard", async ({ page, table }) => {
    await seatValniss(table);
    await page.goto(table.link(table.keys.dm));
    const card = page.getByRole("article", { name: "Valniss" });
    await expect(card).toContainText("Theo, away");
    await button(card, "Cast").press("Enter");
    await button(page, /^Fireball/).press("Enter");
    await button(page, /^Activate/).press("Enter");
    await expect(page.getByRole("dialog")).toBeHidden();
    await button(card, "Focus").press("Enter");
    await expect(ready(card, "Release")).toBeFocused();
    await button(card, "Interrupt").press("Enter");
    await expect(card).toContainText("Interrupted · 7 mana lost");

    await button(card, "Mana: 208. Overrule").press("Enter");
    await expect(page.getByRole("spinbutton", { name: "Mana" })).toBeFocused();
    await page.keyboard.type("40\n");
    await expectPool(card, "Mana", "40 of 215");
  });

  test("the DM sees burned hit points, chooses greater healing, and revives the dead", async ({ page, table }) => {
    await seatValniss(table);
    await table.send({ type: "adjust", character, hp: 20, burned: 5 });
    await page.goto(table.link(table.keys.dm));
    const card = page.getByRole("article", { name: "Valniss" });
    await expectPool(card, "Hit points", "20 of 30, 5 burned");
    await button(card, "Damage or heal").click();
    await page.getByLabel("Amount").fill("10");
    await page.getByRole("radio", { name: "Greater" }).check();
    await button(page, "Heal").click();
    await expectPool(card, "Hit points", "30 of 30");

    await table.send({ type: "damage", character, amount: 30 });
    await expect(card).toContainText("Dead");
    await button(card, "Revive").click();
    await expectPool(card, "Hit points", "1 of 30");
  });

  test("a hidden character is revealed by name, then by number", async ({ page, browser, table }) => {
    await table.send({ type: "add-character", character: "abbot", name: "The Abbot", hp: 42, visibility: "hidden" });
    const spectator = await browser.newPage();
    await spectator.goto(table.link(table.keys.watch));
    await page.goto(table.link(table.keys.dm));
    await expect(page.getByRole("article")).toContainText("Unseen by the party");

    const seen = spectator.getByRole("article", { name: "The Abbot" });
    await button(page, "Reveal").click();
    await expect(seen).toContainText("The DM keeps the numbers");
    await button(page, "Unmask").click();
    await expectPool(seen, "Hit points", "42 of 42");
    await expect(seen.getByRole("button")).toHaveCount(0);
    await spectator.close();
  });
});
