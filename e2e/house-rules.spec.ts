import { readFile } from "node:fs/promises";
import { button, card, expect, expectMana, logLines, PHONE, test, WREN } from "./screens";

async function openChapter(page, name: string) {
  await button(page, "House rules").click();
  await page.getByLabel("System", { exact: true }).selectOption({ label: name });
}

test("the DM edits a table, is told what is wrong with it, and resets it", async ({ table, visit }) => {
  await table.send(WREN);
  const dm = await visit(table.link(table.keys.dm));
  await openChapter(dm, "Mana and strain");
  await button(dm, "Mana by level").click();
  const cell = dm.getByLabel("Wizard, Level 7", { exact: true });
  await cell.fill("lots");
  await button(dm, "Save the table").click();
  await expect(dm.getByRole("alert").filter({ hasText: "Wizard" })).toContainText("Level 7 must be a whole number");
  await cell.fill("120");
  await button(dm, "Save the table").click();
  await button(dm, "Mana by level edited").click();
  await expect(cell).toHaveValue("120");
  expect((await table.view()).characters.wren.casters.wizard.pools.mana.max).toBe(120);

  await button(dm, "Reset this table").click();
  await expect(button(dm, "Mana by level")).toBeVisible();
  await button(dm, "Close").click();
  await expectMana(card(dm, "Wren"), 85);
  await expect(logLines(dm, "the table “Mana by level”")).toHaveCount(2);
});

test("a long table is edited on a phone, under its headings", async ({ table, visit }) => {
  const dm = await visit(table.link(table.keys.dm), PHONE);
  await button(dm, "Table menu").tap();
  await dm.getByRole("menuitem", { name: "House rules" }).tap();
  await dm.getByLabel("System", { exact: true }).selectOption({ label: "Mana and strain" });
  await button(dm, "Mana by level").tap();
  await dm.getByLabel("Bard, Level 20", { exact: true }).fill("300");
  await expect(dm.getByRole("columnheader", { name: "Bard" })).toBeInViewport();
  await button(dm, "Save the table").tap();
  await expect(button(dm, "Mana by level edited")).toBeVisible();
});

test("house rules are saved as they stand on screen, and another table takes only what differs", async ({
  table,
  openTable,
  visit,
}) => {
  const dm = await visit(table.link(table.keys.dm));
  await openChapter(dm, "Spirit");
  await button(dm, /^Mishaps/).click();
  await dm.getByRole("textbox").first().fill("<b>Every candle</b> burns green.");
  await button(dm, "Save the table").click();
  await expect(button(dm, /^Mishaps.*edited/)).toBeVisible();
  await table.send({ type: "set-options", options: { deathAt: -10 } });
  await dm.getByLabel("System", { exact: true }).selectOption({ label: "For everyone" });
  await expect(dm.getByLabel("Death")).toHaveValue("-10");
  await dm.getByLabel("A break that ends the night").fill("45");
  const [download] = await Promise.all([dm.waitForEvent("download"), button(dm, "Save as a file").click()]);
  const saved = await readFile(await download.path(), "utf8");

  const other = await openTable({ options: { edition: "bx" } });
  const page = await visit(other.link(other.keys.dm));
  await openChapter(page, "Spirit");
  const load = async (text: string) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Load a file").click()]);
    await chooser.setFiles({ name: "rules.json", mimeType: "application/json", buffer: Buffer.from(text) });
  };
  await load(saved.slice(0, 200));
  await expect(page.getByText("That file is cut off")).toBeVisible();
  await load(`\uFEFF${saved.replaceAll("\n", "\r\n")}`);
  const choices = page.getByRole("dialog", { name: "Load house rules" }).getByRole("checkbox");
  await expect(choices).toHaveCount(4);
  await button(page, "Make these changes").click();
  await button(page, /^Mishaps.*edited/).click();
  await expect(page.getByRole("textbox").first()).toHaveValue("<b>Every candle</b> burns green.");
  expect((await other.view()).options).toMatchObject({ edition: "bx", deathAt: -10, sleepBreakMinutes: 45 });
  await button(page, "Close").press("Enter");
  await button(page, "Close").press("Enter");
  await expect(logLines(page, "The DM edits the table")).toContainText(
    "The DM sets “Death” to “At −10 hit points”, “A break that ends the night” to “45 minutes”. ",
  );
});
