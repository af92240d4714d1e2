import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, card, expect, expectMana, PHONE, test, WREN } from "./screens";

const MARKUP = "<b>Wren</b> & <script>co</script>";

async function choose(page: Page, name: string, item: string | RegExp) {
  await button(card(page, name), "More").click();
  await page.getByRole("menuitem", { name: item }).click();
}

function upload(page: Page, text: string) {
  const file = { name: "wren.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.getByLabel("Character file").setInputFiles(file);
}

test("a caster gains a level with its hit points, and classes are added, replaced and removed", async ({
  table,
  visit,
}) => {
  await table.send(WREN);
  const dm = await visit(table.link(table.keys.dm));
  await choose(dm, "Wren", "Manage");
  const classes = dm.getByRole("list", { name: "Classes" }).getByRole("listitem");
  await button(dm, "Level up").click();
  await dm.getByLabel("Hit points gained").fill("3");
  await button(dm, "Become wizard 8").click();
  await expect(classes).toContainText(["Wizard 8"]);
  expect((await table.view()).characters.wren).toMatchObject({ hp: { now: 21, max: 21 } });

  await button(dm, "Replace").click();
  await dm.getByLabel("System").selectOption("spell-points");
  await button(dm, "Replace the class").click();
  await expect(classes).toContainText([/Wizard 8\s*Spell points/]);
  expect((await table.view()).characters.wren).toHaveProperty("casters.wizard.spells.Fireball.status", "known");

  await button(dm, "Add a class").click();
  await dm.getByRole("combobox", { name: "Class" }).selectOption("priest");
  await dm.getByRole("spinbutton", { name: "Level" }).fill("3");
  await button(dm, "Add the class").click();
  await expect(classes).toContainText(["Wizard 8", "Priest 3"]);
  await button(classes.first(), "Remove").click();
  await button(dm, "Remove it").click();
  await expect(classes).toHaveText([/Priest 3/]);
});

test("the DM retires and recalls a character, and brings one from a file", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  const saved = JSON.stringify(await table.ask("characters/wren/file"));
  const dm = await visit(table.link(table.keys.dm));
  await choose(dm, "Wren", "Manage");
  await button(dm, "Retire").click();
  await expect(card(dm, "Wren")).toBeHidden();

  await button(dm, "Table menu").click();
  await dm.getByRole("menuitem", { name: "Characters" }).click();
  await button(dm, "Recall Wren").click();
  await button(dm, "Bring one from a file").click();
  await upload(dm, saved.replace("Wren", "Robin"));
  await button(dm, "Add to the table").click();
  await expect(dm.getByRole("dialog", { name: "Bring a character" })).toBeHidden();
  await button(dm, "Close").click();
  await expectMana(card(dm, "Wren"), 71);
  await expectMana(card(dm, "Robin"), 71);
});

test("a borrower plays a character until it is given back, and handing over is for good", async ({ table, visit }) => {
  const [theoSeat, kitSeat] = [await table.takeSeat("Theo"), await table.takeSeat("Kit")];
  await table.send({ ...WREN, owner: theoSeat.seat });
  const [theo, kit] = [await visit(table.link(theoSeat.key), PHONE), await visit(table.link(kitSeat.key), PHONE)];
  await button(theo, "Manage").tap();
  await theo.getByLabel("Another player").selectOption("Kit");
  await button(theo, "Lend").tap();

  await button(kit, /^Fireball/).tap();
  await button(kit, /^Cast/).tap();
  await expectMana(kit, 71);
  await button(kit, "Manage").tap();
  await expect(kit.getByText("Played by Theo, lent to Kit")).toBeVisible();
  await expect(button(kit, "Hand over")).toBeHidden();
  await button(kit, "End the loan").tap();
  await expect(kit.getByRole("heading", { name: "Who will you play?" })).toBeVisible();

  await button(theo, "Hand over").tap();
  await expect(theo.getByRole("heading", { name: "Who will you play?" })).toBeVisible();
  await expectMana(kit, 71);
});

test("a character is saved as a file, and a player brings it to another table", async ({ table, openTable, visit }) => {
  await table.send({ ...WREN, name: MARKUP });
  await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  const dm = await visit(table.link(table.keys.dm));
  await choose(dm, MARKUP, "Manage");
  const saving = dm.waitForEvent("download");
  await button(dm, "Save as a file").click();
  const saved = await readFile(await (await saving).path(), "utf8");

  const other = await openTable();
  const theo = await visit(other.link((await other.takeSeat("Theo")).key), PHONE);
  await button(theo, "Bring one from a file").tap();
  await upload(theo, saved.slice(0, 200));
  await expect(theo.getByRole("dialog").getByRole("alert")).toContainText("cut off");
  await expect(button(theo, "Add to the table")).toBeDisabled();
  await upload(theo, `\uFEFF${saved.replaceAll("\n", "\r\n")}`);
  await button(theo, "Add to the table").tap();
  await expect(theo.getByRole("heading", { name: MARKUP })).toBeVisible();
  await expectMana(theo, 71);
});

test("the printed sheet has pools, scores, items and prices, and not the DM's note", async ({ table, visit }) => {
  await table.send({ ...WREN, name: MARKUP });
  await table.send({ type: "adjust", character: "wren", note: "<i>Cursed</i>" });
  await table.send({ type: "give", character: "wren", item: { id: "scroll", type: "scroll", spell: "Web" } });
  const dm = await visit(table.link(table.keys.dm));
  await expect(card(dm, MARKUP)).toContainText("<i>Cursed</i>");
  await choose(dm, MARKUP, "Manage");
  await expect(button(dm, "Print")).toBeVisible();
  await dm.emulateMedia({ media: "print" });
  const paper = await dm.locator("body").innerText();
  expect(paper).toContain(MARKUP);
  expect(paper).toMatch(/Intelligence\s+15.*Mana\s+85 \/ 85.*Fireball\s+14 mana.*Items.*Web/s);
  expect(paper).not.toMatch(/Cursed|Retire/);
});

test("in the morning, one tap prepares as yesterday", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Joan");
  const casters = [{ class: "priest" as const, level: 3, system: "slots", prepared: ["Bless", "Light"] }];
  await table.send({ type: "add-character", character: "piers", name: "Piers", hp: 20, owner: seat, casters });
  await table.send({ type: "cast", character: "piers", spell: "Bless" });
  await table.send({ type: "camp", characters: ["piers"] });
  const [dm, joan] = [await visit(table.link(table.keys.dm)), await visit(table.link(key), PHONE)];
  await expect(button(card(dm, "Piers"), "Prepare as yesterday")).toBeVisible();
  await button(joan, "Prepare as yesterday").tap();
  await expect(card(dm, "Piers")).toContainText("Preparing spells");
  await expect(button(joan, "Prepare as yesterday")).toBeHidden();
});
