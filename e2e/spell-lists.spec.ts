import type { Page } from "@playwright/test";
import { button, download, expect, test } from "./screens";

async function openLists(page: Page) {
  await button(page, "Table menu").click();
  await page.getByRole("menuitem", { name: "Spell lists" }).click();
}

test("a list can be dropped on the dialog", async ({ table, visit }) => {
  const page = await visit(table.link(table.keys.dm));
  await openLists(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const carried = new DataTransfer();
    carried.items.add(new File(["Spell Name;lvl\r\nEmber Dart;1st\r\n"], "spells.csv"));
    return carried;
  });
  await page.getByLabel("Paste a list").dispatchEvent("drop", { dataTransfer });
  await button(page, "Add 1 spell").click();
  await expect(page.getByRole("list", { name: "own spells" })).toContainText("Ember Dart");
});

test("the DM pastes spells, exports them, removes one and prices another", async ({ table, visit }) => {
  const page = await visit(table.link(table.keys.dm));
  await openLists(page);
  await page.getByLabel("Paste a list").fill("Bless (2nd)\n<b>Ember</b> Dart 1\nGlass Bridge 12");
  await button(page, "Read the list").click();
  await page.getByLabel("with no class").selectOption("priest");
  await expect(page.getByText("Changes a listed spell")).toBeVisible();
  await expect(page.getByRole("list", { name: "Rows left out" })).toContainText('Row 3: "Glass Bridge"');
  await button(page, "Add 2 spells").click();

  const own = page.getByRole("list", { name: "own spells" }).getByRole("listitem");
  await expect(own).toHaveText([/Bless/, /<b>Ember<\/b> Dart/]);
  expect((await download(button(page, "Export all"))).text).toContain("Bless,2,priest");
  await button(page, "Remove Bless from the priest list").click();
  await expect(own).toHaveCount(1);
  await button(page, "Put back").click();
  await expect(own).toHaveCount(2);

  await page.getByRole("tab", { name: "Prices" }).click();
  await page.getByRole("combobox", { name: "Spell to price" }).fill("ember");
  await page.getByRole("option", { name: "Dart" }).click();
  await page.getByLabel("Coins for").fill("25");
  await button(page, "Set the price").click();
  await expect(page.getByRole("list", { name: "Prices" })).toContainText("25 coins");
  await button(page, /^Take the price off/).click();
  await expect.poll(async () => (await table.view()).spellPrices).toEqual({});
});

test("the DM changes how columns and classes are read, and chooses between two levels", async ({ table, visit }) => {
  const page = await visit(table.link(table.keys.dm));
  await openLists(page);
  const rows = [
    "Spell,Grade,Class,Lasts,Page",
    "Fog,3,Cleric,1 turn,12",
    "Fog,2,Druid,1 hour,40",
    "Hex,1,Witch,1 day,7",
  ];
  await page.getByLabel("Paste a list").fill(rows.join("\n"));
  await button(page, "Read the list").click();
  await expect(button(page, "Add 0 spells")).toBeDisabled();

  await page.getByLabel("Grade", { exact: true }).selectOption("Level");
  await page.getByLabel("Lasts", { exact: true }).selectOption("Duration");
  await expect(page.getByText("Columns left out: Page.")).toBeVisible();
  await page.getByLabel("Level of Fog").selectOption("2nd (Druid)");
  await page.getByLabel("Witch", { exact: true }).selectOption("Wizard list");
  await button(page, "Add 2 spells").click();
  await expect(page.getByRole("list", { name: "own spells" }).getByRole("listitem")).toHaveText([
    /Fog2nd level, priest · duration 1 hour/,
    /Hex1st level, wizard · duration 1 day/,
  ]);
});
