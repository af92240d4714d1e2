import type { Route } from "@playwright/test";
import { button, card, expect, expectMana, logLines, openLine, PHONE, test, WREN } from "./screens";

const FIREBALL = { type: "cast", character: "wren", spell: "Fireball" } as const;

test("a line opens on every die and sum", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "adjust", character: "wren", pools: { mana: 10 } });
  await table.send({ ...FIREBALL, push: true, rolls: { "wren/int-check": [9] }, rollRest: true });
  const page = await visit(table.link(table.keys.watch));
  const line = await openLine(page, "releases Fireball");
  await expect(line.getByRole("img", { name: "d20 showing 9" })).toBeVisible();
  await expect(line).toContainText("d20 entered by the DM");
  await expect(line).toContainText("d100 rolled by the table");
  await expect(line).toContainText("18 − 4 = 14");
  await expect(button(page, /Rewind|Undo|Send/)).toHaveCount(0);
});

test("a line opened on a phone stays in sight", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send(FIREBALL);
  for (let count = 0; count < 9; count++) await table.send({ type: "advance", minutes: 1 });
  const page = await visit(table.link(table.keys.dm), PHONE);
  await page.getByRole("tab", { name: "Log" }).tap();
  await expect(await openLine(page, "releases Fireball")).toBeInViewport({ ratio: 0.95 });
});

test("a player undoes their own move, and the DM redoes it", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  const [dm, player] = [await visit(table.link(table.keys.dm)), await visit(table.link(key))];
  await expect(logLines(player, "Wren")).toBeVisible();
  await expect(button(player, "Undo")).toBeHidden();

  await table.send(FIREBALL, key);
  await expect(player.getByRole("log")).toContainText("Wren releases Fireball");
  await button(player, "Undo").dblclick();
  await expectMana(card(dm, "Wren"), 85);
  await expect(logLines(dm, "Wren releases Fireball")).toContainText("Struck");

  await button(dm, "Redo").dblclick();
  await expectMana(card(player, "Wren"), 71);
  await expect(logLines(player, "Wren releases Fireball")).not.toContainText("Struck");
});

test("a whisper reaches one seat, and a hidden foe only the DM", async ({ table, visit }) => {
  const [theo, priya] = [await table.takeSeat("Theo"), await table.takeSeat("Priya")];
  await table.send({ type: "add-character", character: "abbot", name: "Abbot", hp: 40, visibility: "hidden" });
  const dm = await visit(table.link(table.keys.dm));
  const [hearer, other] = [await visit(table.link(theo.key), PHONE), await visit(table.link(priya.key))];
  await expect(logLines(dm, "Abbot")).toContainText("Unseen by the party");
  await expect(hearer.getByRole("tab", { name: "Log", exact: true })).toBeVisible();

  await button(dm, "Choose who hears").click();
  await dm.getByRole("menuitem", { name: "Whisper to Theo" }).click();
  await dm.getByRole("textbox", { name: "Whisper to Theo" }).fill("The font is <i>breathing</i>.");
  await button(dm, "Send").click();
  await hearer.getByRole("tab", { name: "Log with news" }).tap();
  await expect(logLines(hearer, "The font is <i>breathing</i>.")).toContainText("Whispered to you");

  await other.getByRole("textbox", { name: "Say something" }).fill("What was that?");
  await other.keyboard.press("Enter");
  await expect(logLines(other).last()).toContainText("Priya: What was that?");
  await expect(other.getByText(/breathing|Abbot/)).toHaveCount(0);
});

test("a long log draws few lines, pages back without a jump, and is searched to its start", async ({
  table,
  visit,
}) => {
  await table.send(WREN);
  await table.send(FIREBALL);
  for (let count = 1; count <= 700; count++) await table.send({ type: "say", text: `Remark ${count}.` });
  const page = await visit(table.link(table.keys.dm));
  await expect(logLines(page, "Remark 700.")).toBeInViewport();

  const older = new Promise<Route>((held) => page.route("**/entries?*", held, { times: 1 }));
  await logLines(page, "Remark 700.").hover();
  await page.mouse.wheel(0, -100_000);
  await expect(logLines(page, "Remark 601.")).toBeInViewport();
  const mark = logLines(page, "Remark 605.");
  await mark.hover();
  const before = await mark.boundingBox();
  await (await older).continue();
  await expect(logLines(page, "Remark 600.")).toBeAttached();
  await table.send({ type: "say", text: "Meanwhile." });
  await expect(page.getByRole("log")).toContainText("Meanwhile.");
  await expect.poll(() => mark.boundingBox()).toEqual(before);

  const shown = (await logLines(page).allInnerTexts()).map((text) => Number(text.match(/Remark (\d+)/)?.[1]));
  expect(shown.length).toBeLessThan(60);
  expect(shown).toEqual(shown.map((_, index) => shown[0] + index));
  await button(page, "Newest").click();
  await expect(logLines(page, "Meanwhile.")).toBeInViewport();

  // A fresh page holds only the newest lines, and must find the rest without fetching them.
  await page.reload();
  await expect(logLines(page, "Meanwhile.")).toBeInViewport();
  await page.route("**/entries?*", (route) => route.abort());
  await page.getByLabel("Search the log").fill("remark 7");
  await expect(logLines(page)).toHaveCount(12);
  await expect(logLines(page).first()).toContainText("Remark 7.");
  await page.getByLabel("Search the log").fill("");
  await page.getByLabel("Whose lines").selectOption("Wren");
  await expect(logLines(page)).toHaveCount(2);
  await page.getByLabel("Search the log").fill("FIREBALL");
  await expect(logLines(page)).toHaveText([/Wren releases Fireball/]);
});

test("the DM applies a roll from its line", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "roll", notation: "2d6", rolls: { "dm/roll": [3, 4] } });
  const dm = await visit(table.link(table.keys.dm));
  await button(await openLine(dm, "rolls 2d6"), "Apply 7").click();
  await dm.getByLabel("Wren saves").check();
  await button(dm, "Deal the damage").click();
  await expect(logLines(dm, "Wren takes 3 damage")).toBeVisible();
  await expect(dm.getByRole("dialog")).toBeHidden();
});

test("a correction's notice does not take the log back to the hour of its line", async ({ table, visit }) => {
  await table.send(WREN);
  const { seq: entry } = await table.send({ type: "damage", character: "wren", amount: 3 });
  await table.send({ type: "advance", minutes: 6 * 60 });
  await table.send({ type: "amend", entry, strike: true });
  const log = (await visit(table.link(table.keys.dm))).getByRole("region", { name: "Log" });
  await expect(log).toContainText("The DM strikes");
  await expect(log.getByText(/^Day 1 · /)).toHaveText([/Morning/, /Afternoon/]);
});
