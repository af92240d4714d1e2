import { readFile } from "node:fs/promises";
import { button, expect, test } from "./screens";

test("the DM pastes spells, exports them, removes one and prices another", async ({ table, visit }) => {
  const page = await visit(table.link(table.keys.dm));
  await button(page, "Table menu").click();
  await page.getByRole("menuitem", { name: "Spell lists" }).click();
  await page.getByLabel("Paste a list").fill("Bless (2nd)\n<b>Ember</b> Dart 1\nGlass Bridge 12");
  await button(page, "Read the list").click();
  await page.getByLabel("with no class").selectOption("priest");
  await expect(page.getByText("Replaces a listed spell")).toBeVisible();
  await expect(page.getByRole("list", { name: "Rows left out" })).toContainText('Row 3: "Glass Bridge"');
  await button(page, "Add 2 spells").click();

  const own = page.getByRole("list", { name: "own spells" }).getByRole("listitem");
  await expect(own).toHaveText([/Bless/, /<b>Ember<\/b> Dart/]);
  const download = page.waitForEvent("download");
  await button(page, "Export all").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("Bless,2,priest");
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
});
