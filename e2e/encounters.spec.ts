import type { Draft, Foe } from "@dweomer/events";
import type { Locator, Page } from "@playwright/test";
import { button, card, download, expect, logLines, PHONE, test, WREN } from "./screens";

const FOES: Foe[] = [
  { name: "Gnoll", count: 8, hp: "HD 2", profile: { armourClass: 5, save: 17, speed: 5, stats: "2d4, morale 11" } },
  { name: "Flind", hp: "2+3" },
];
const FORD: Draft = { type: "save-encounter", encounter: "ford", name: "The ford", foes: FOES };

const encounters = (page: Page) => page.getByRole("list", { name: "Encounters" }).getByRole("listitem");

async function fill(within: Locator, answers: Record<string, string>) {
  for (const [label, text] of Object.entries(answers)) await within.getByLabel(label, { exact: true }).fill(text);
}

async function choice(page: Page, encounter: string, item: string) {
  await button(page, `More for ${encounter}`).click();
  return page.getByRole("menuitem", { name: item });
}

for (const [name, device] of Object.entries({ laptop: undefined, phone: PHONE })) {
  test(`on a ${name}, an encounter starts in two taps, without those in the next room`, async ({ table, visit }) => {
    await table.send(WREN);
    await table.send({ type: "add-monsters", character: "troll", name: "Troll", hp: 30, visibility: "hidden" });
    await table.send(FORD);
    const [dm, spectator] = [await visit(table.link(table.keys.dm), device), await visit(table.link(table.keys.watch))];
    await expect(logLines(spectator, "Wren joins the table")).toBeVisible();
    await expect(spectator.getByText(/ford|gnoll/i)).toHaveCount(0);
    const search = (key: string) => table.ask("search?text=ford", key);
    expect(await search(table.keys.dm)).toMatchObject({ entries: [{ unseen: "all" }] });
    expect(await search(table.keys.watch)).toMatchObject({ entries: [] });

    await dm.evaluate(() => addEventListener("pointerdown", () => (document.body.dataset.taps += "|"), true));
    await dm.evaluate(() => (document.body.dataset.taps = ""));
    await button(dm, "Start a fight").click();
    await button(dm, "Start The ford").click();
    await expect(logLines(spectator).last()).toContainText("Eight gnolls and a flind appear. Wren joins the fight.");
    await expect(dm.getByRole("dialog")).toHaveCount(0);
    await expect(dm.locator("body")).toHaveAttribute("data-taps", "||");
    expect((await table.view()).combat?.fighters["troll-1"]).toBeUndefined();
  });
}

test("the DM prepares monsters and a caster, copies them, and takes them to another table", async ({
  table,
  openTable,
  visit,
}) => {
  await table.send({ type: "add-spells", spells: [{ name: "Gloam", list: "wizard", level: 1 }] });
  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "Start a fight").click();
  await button(dm, "Prepare an encounter").click();
  const form = dm.getByRole("dialog", { name: "Prepare an encounter" });
  await form.getByLabel("Name of the encounter").fill("The crypt");
  await fill(form, { Name: "Ghoul", "How many": "3", "Hit points": "2+1", "Armour class": "-1" });
  await expect(form.getByText("2d8+1 is rolled for each.")).toBeVisible();
  await button(form, "Another foe").click();
  await dm.keyboard.type("Vashtor");
  const vashtor = form.getByRole("group", { name: "Vashtor" });
  await button(vashtor, "Give it spells").click();
  await vashtor.getByLabel("System").selectOption("mana-strain");
  await fill(vashtor, { "Hit points": "16", Level: "5", Intelligence: "17" });
  await vashtor.getByRole("combobox", { name: /^Spell/ }).fill("Gloam");
  await dm.getByRole("option", { name: /Gloam/ }).first().click();
  await button(form, "Save the encounter").click();
  await expect(encounters(dm)).toContainText(["Ghoul ×3, Vashtor"]);

  await (await choice(dm, "The crypt", "Copy")).click();
  await expect(vashtor.getByLabel("Intelligence")).toHaveValue("17");
  await fill(vashtor, { Level: "7" });
  await button(form, "Save the encounter").click();
  await (await choice(dm, "The crypt", "Delete")).click();
  await expect(encounters(dm)).toHaveCount(1);
  await button(dm, "Undo").click();
  await expect(encounters(dm)).toHaveCount(2);
  const { name, text } = await download(await choice(dm, "The crypt (copy)", "Save as a file"));

  const other = await openTable();
  await other.send(WREN);
  await other.send({ type: "start-combat", characters: ["wren"] });
  const next = await visit(other.link(other.keys.dm));
  await expect(button(next, "Roll initiative")).toBeVisible();
  await next.keyboard.press("e");
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await next.getByLabel("Encounter file").setInputFiles({ name, mimeType: "application/json", buffer });
  await button(next, "Bring in The crypt (copy)").click();
  await expect(logLines(next).last()).toContainText("Three ghouls and Vashtor appear.");
  const arrived = Object.values((await other.view()).characters);
  expect(arrived.find((each) => each.name === "Ghoul 3")).toMatchObject({ profile: { armourClass: -1 } });
  expect(arrived.find((each) => each.name === "Vashtor")).toMatchObject({
    abilities: { int: 17 },
    casters: { wizard: { level: 7, spells: { Gloam: { status: "known" } } } },
  });
});

test("a start with the party surprised is corrected after the encounter has been deleted", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send(FORD);
  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "Start a fight").click();
  await dm.getByRole("radiogroup", { name: "Surprised" }).getByRole("radio", { name: "The party" }).check();
  await button(dm, "Start The ford").click();
  const line = logLines(dm, "The party is surprised. Eight gnolls");
  await expect(line).toBeVisible();
  await table.send({ type: "remove-encounter", encounter: "ford" });

  await line.getByRole("button", { expanded: false }).click();
  await button(line, /^Correct/).click();
  await dm.getByRole("radio", { name: /Change/ }).check();
  await dm.getByLabel("How many: Gnoll").fill("6");
  await button(dm.getByRole("dialog"), /^Correct/).click();
  await expect(logLines(dm, "Six gnolls and a flind appear.")).toBeVisible();
});

test("in a fight, the DM surprises a side, declares for a group, and clears the dead", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "start-encounter", prefix: "a", foes: FOES, characters: ["wren"] });
  await table.send({ type: "damage", character: "a-2-1", amount: 99 });
  await table.send({ type: "add-monsters", character: "imp", name: "Imp", hp: 4, visibility: "hidden" });
  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "More for the fight").click();
  await dm.getByRole("menuitem", { name: "The party is surprised" }).click();
  await expect(card(dm, "Wren")).toContainText("Surprised");

  await button(dm, "Action for Gnoll ×8").click();
  await expect(dm.getByLabel("Action", { exact: true })).toBeFocused();
  await dm.keyboard.type("Broad swords\n");
  await expect(card(dm, "Gnoll ×8")).toContainText(/Broad swords.*5/);

  await button(dm, "More for the fight").click();
  await dm.getByRole("menuitem", { name: "End the fight" }).click();
  await expect(dm.getByRole("checkbox", { name: "The dead monster" })).toBeChecked();
  await button(dm, "End the fight").click();
  await expect(dm.getByRole("article").getByRole("heading")).toHaveText(["Wren", "Imp"]);
});
