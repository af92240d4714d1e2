import type { Locator, Page } from "@playwright/test";
import { button, card, expect, expectMana, gameClock, logLines, PHONE, test, WREN } from "./screens";

const EVENING = { clock: 22 * 3600 };
const BRAM = { type: "add-character", character: "bram", name: "Bram", hp: 30, visibility: "open" } as const;
const SPENT = { type: "adjust", character: "wren", pools: { mana: 10 } } as const;

async function choose(page: Page, within: Page | Locator, menu: string, item: string) {
  await button(within, menu).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

test("a watch in mid-night shows its cost, and the camp ends when the preview said", async ({ openTable, visit }) => {
  const table = await openTable({ ...EVENING, options: { dailyStudy: "tracked" } });
  for (const command of [WREN, BRAM, SPENT]) await table.send(command);
  const dm = await visit(table.link(table.keys.dm), PHONE);
  await button(dm, "Camp").tap();
  const dialog = dm.getByRole("dialog", { name: "Camp" });
  await expect(dialog.getByRole("status")).toContainText("Morning: day 2, 06:00");
  await expect(dialog.getByRole("list", { name: "Wren's recovery" })).toContainText(/Mana 10\s+85 \/ 85/);

  await dialog.getByLabel("Wren's watch", { exact: true }).selectOption("From 01:00");
  await expect(dialog).toContainText("breaks the night after 3 hours. A full one would take until 11:00");
  await expect(dialog.getByRole("status")).toContainText("day 2, 11:00");
  await dialog.getByLabel("End of Wren's watch").selectOption("until 01:30");
  await expect(dialog.getByRole("status")).toContainText("day 2, 06:30");
  await expect(dialog).not.toContainText("breaks the night");
  await button(dialog, "Another watch for Wren").tap();
  await expect(dialog).toContainText("breaks the night after 5 hours 30 minutes. A full one would take until 13:30");
  await expect(dialog.getByRole("status")).toContainText("day 2, 13:30");
  await dialog.getByLabel("Wren's watch 2", { exact: true }).selectOption("No watch");

  await button(dialog, "Make camp").tap();
  await expect(gameClock(dm)).toHaveText("Day 2 06:30");
  await dm.reload();
  await expectMana(card(dm, "Wren"), 85);
  await button(dm.getByRole("region", { name: "Morning" }), "Prepare as yesterday").tap();
  await expect(gameClock(dm)).toHaveText("Day 2 07:30");
  await expect(card(dm, "Wren")).toContainText("Idle");
  await expect(dm.getByRole("region", { name: "Morning" })).toBeHidden();
});

test("with shared watches, an ambush and a round of fighting cost no caster their night", async ({
  openTable,
  visit,
}) => {
  const table = await openTable(EVENING);
  for (const command of [WREN, { ...WREN, character: "orla", name: "Orla" }, BRAM, SPENT]) await table.send(command);
  await table.send({ ...WREN, character: "vex", name: "Vex", visibility: "hidden" });
  await table.send({ ...SPENT, character: "vex" });
  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "Camp").click();
  await button(dm, "Share the watches").click();
  await dm.getByLabel("Ambush").selectOption("02:00, after 4 hours");
  await expect(dm.getByLabel("Vex rests too")).toBeChecked();
  await button(dm, "Make camp").click();
  await expect(gameClock(dm)).toHaveText("Day 2 02:00");
  await table.send({ type: "start-combat", characters: ["wren", "orla", "bram"] });
  await expect(button(dm, "Roll initiative")).toBeVisible();
  await button(dm, "+ Round").click();
  await expect(dm.getByRole("region", { name: "Combat" })).toContainText("Round 2");
  await table.send({ type: "end-combat" });

  await button(dm, "Resume").click();
  const dialog = dm.getByRole("dialog", { name: "Resume the camp" });
  await expect(dialog.getByRole("status")).toContainText("Morning: day 2, 10:01");
  await expect(dialog.getByRole("list", { name: "Wren's recovery" })).toContainText("85 / 85");
  await expect(dialog).not.toContainText("will not have had a full night");
  await button(dialog, "Settle again").click();
  await expect(gameClock(dm)).toHaveText("Day 2 10:01");
  await expect(logLines(dm).last()).toContainText(
    /Orla has a full night.*Wren has a full night|Wren has a full night.*Orla has a full night/,
  );
  expect((await table.view()).characters.vex).toHaveProperty("casters.wizard.pools.mana.now", 85);
});

test("resuming warns of a night that will fall short", async ({ openTable, visit }) => {
  const table = await openTable(EVENING);
  for (const command of [WREN, SPENT]) await table.send(command);
  await table.send({ type: "camp", characters: ["wren"], minutes: 480, ambushAfter: 240 });
  await table.send({ type: "advance", minutes: 60 });
  const dm = await visit(table.link(table.keys.dm), PHONE);
  await button(dm, "Resume").tap();
  await expect(dm.getByRole("dialog")).toContainText("Wren will not have had a full night.");
});

test("a broken camp can be given up", async ({ openTable, visit }) => {
  const table = await openTable(EVENING);
  await table.send(WREN);
  await table.send({ type: "camp", characters: ["wren"], ambushAfter: 90 });
  const dm = await visit(table.link(table.keys.dm));
  const banner = dm.getByRole("region", { name: "The camp is broken" });
  await button(banner, "Give up").click();
  await expect(banner).toBeHidden();
  await expect(gameClock(dm)).toHaveText("Day 1 23:30");
});

test("a span that crosses a night asks whether they camp", async ({ table, visit }) => {
  for (const command of [WREN, SPENT]) await table.send(command);
  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "Until dawn").click();
  await button(dm, "Nobody sleeps").click();
  await expect(gameClock(dm)).toHaveText("Day 2 06:00");
  await expectMana(card(dm, "Wren"), 10);

  await button(dm, "Pass more time").click();
  await dm.getByLabel("How long").fill("26h");
  await button(dm, "Let it pass").click();
  await table.send({ type: "activate", character: "wren", spell: "Web" });
  await button(dm, "Camp as usual").click();
  await expect(dm.getByText("Wren is casting.")).toBeVisible();
  expect((await table.view()).clock).toBe(30 * 3600);
  await button(dm, "Allow anyway").click();
  await expect(gameClock(dm)).toHaveText("Day 3 08:00");
  await expectMana(card(dm, "Wren"), 85);
});

test("a downtime stops at a chosen day, and keeps the plans that are left", async ({ table, visit }) => {
  await table.send(BRAM);
  const dm = await visit(table.link(table.keys.dm));
  await choose(dm, dm, "Rest", "Downtime");
  const plans = dm.getByRole("region", { name: "Bram's plans" });
  await choose(dm, plans, "Add a plan", "Something else");
  await plans.getByLabel("Doing what").fill("carousing");
  await plans.getByLabel("Days of something else").fill("5");
  await choose(dm, plans, "Add a plan", "Travel");
  await button(plans, "Move up: Travel").click();
  await dm.getByLabel("It lasts").selectOption("Until a chosen day");
  await dm.getByLabel("The morning of day").fill("4");
  await expect(dm.getByRole("region", { name: "What will happen" })).toContainText(
    "spends 1 day travelling, spends 2 days carousing",
  );
  await button(dm, "Let the days pass").click();
  await expect(gameClock(dm)).toHaveText("Day 4 06:00");

  const tablet = await visit(table.link(table.keys.dm));
  await choose(tablet, tablet, "Rest", "Downtime");
  const kept = tablet.getByRole("region", { name: "Bram's plans" });
  await expect(kept.getByRole("listitem")).toHaveCount(1);
  await expect(kept.getByLabel("Days of something else")).toHaveValue("3");

  await button(dm, "Undo").click();
  await expect(logLines(dm, "carousing").first()).toContainText("Struck");
  await choose(dm, dm, "Rest", "Downtime");
  await expect(plans.getByRole("listitem")).toHaveCount(2);
  await dm.getByLabel("It lasts").selectOption("Until the plans are done");
  await button(dm, "Let the days pass").click();
  await expect(gameClock(dm)).toHaveText("Day 7 06:00");
});

test("a downtime's real dice are asked for one after another", async ({ openTable, visit }) => {
  const table = await openTable({ options: { dice: "physical", edition: "bx" } });
  await table.send(BRAM);
  await table.send({ type: "damage", character: "bram", amount: 20 });
  const dm = await visit(table.link(table.keys.dm));
  await choose(dm, dm, "Rest", "Downtime");
  await dm.getByLabel("Days", { exact: true }).fill("3");
  await button(dm, "Let the days pass").click();
  for (const face of ["3", "1", "2"]) await button(dm.getByRole("dialog", { name: "Roll a d3" }), face).click();
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  expect((await table.view()).characters.bram).toHaveProperty("hp.now", 16);
});

test("a short camp asks for each dreamer's real die, and passes nothing until the last", async ({
  openTable,
  visit,
}) => {
  const table = await openTable({ ...EVENING, options: { dice: "physical" } });
  for (const name of ["Orla", "Wren"]) {
    const character = name.toLowerCase();
    await table.send({ ...WREN, character, name, casters: [{ ...WREN.casters[0], system: "spell-points" }] });
    await table.send({ type: "adjust", character, pools: { mana: 0 } });
  }
  const { seq } = await table.view();
  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "Camp").click();
  await dm.getByLabel("Camp lasts").selectOption("For a set time");
  await dm.getByLabel("How long").fill("4h");
  await button(dm, "Make camp").click();
  for (const name of ["Orla", "Wren"]) {
    const keypad = dm.getByRole("dialog", { name: "Roll a d8" }).filter({ hasText: name });
    await expect(keypad).toContainText("Hour of the dream");
    expect((await table.view()).seq).toBe(seq);
    await button(keypad, "2").click();
  }
  await expect(gameClock(dm)).toHaveText("Day 2 02:00");
  await expect(dm.getByRole("dialog")).toHaveCount(0);
});
