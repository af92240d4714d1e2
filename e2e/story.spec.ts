import type { Locator, Page } from "@playwright/test";
import { button, card, expect, expectChange, expectMana, gameClock, logLines, openLine, PHONE, test } from "./screens";

async function join(phone: Page, name: string): Promise<void> {
  await phone.getByLabel("Your name").fill(name);
  await button(phone, "Take a seat").tap();
}

async function makeWizard(page: Page, name: string): Promise<Locator> {
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill(name);
  await dialog.getByRole("spinbutton", { name: "Hit points", exact: true }).fill("18");
  await dialog.getByLabel("Level", { exact: true }).fill("7");
  await dialog.getByLabel("Constitution").fill("12");
  await dialog.getByLabel("Intelligence").fill("15");
  for (const spell of ["Fireball", "Web"]) {
    await dialog.getByRole("combobox", { name: "Spells" }).fill(spell);
    await page.getByRole("option", { name: spell }).first().click();
  }
  return dialog;
}

async function roll(phone: Page, sides: number, keys: string[]): Promise<void> {
  const keypad = phone.getByRole("dialog", { name: `Roll a d${sides}` });
  for (const key of keys) await button(keypad, key).tap();
  await button(keypad, /^I rolled/).tap();
}

test("a party casts, sleeps, studies and disputes a roll, and it outlives the server", async ({ server, visit }) => {
  test.slow();
  const dm = await visit(server.hostLink);
  await dm.getByLabel("Name your table").fill("The Drowned Abbey");
  await button(dm, "Open the table").click();
  await button(dm, "Invite").click();
  const linkFor = (name: string) => dm.getByRole("region", { name }).getByLabel("Link").inputValue();
  const theo = await visit(await linkFor("Players"), PHONE);
  const priya = await visit(await linkFor("Players"), PHONE);
  const television = await visit(await linkFor("Spectators"));
  await dm.keyboard.press("Escape");
  expect(await theo.evaluate(() => isSecureContext)).toBe(false);

  async function everyoneSees(mana: number): Promise<void> {
    await expectMana(theo, mana);
    for (const page of [dm, priya, television]) await expectMana(card(page, "Wren"), mana);
  }

  await test.step("two players join and make their wizards", async () => {
    for (const [phone, player, wizard] of [
      [theo, "Theo", "Wren"],
      [priya, "Priya", "Orla"],
    ] as const) {
      await join(phone, player);
      await button(phone, "Make a character").tap();
      await button(await makeWizard(phone, wizard), "Add to the table").tap();
      await expect(phone.getByRole("heading", { name: wizard })).toBeVisible();
    }
    await priya.getByRole("tab", { name: "Party" }).tap();
    await expect(button(dm, "Live · 3 connected 1 watching")).toBeVisible();
    await everyoneSees(85);
  });

  await test.step("a double tap on Cast spends once", async () => {
    await button(theo, /^Fireball/).tap();
    await button(theo, /^Cast/).dblclick();
    await everyoneSees(71);
    await expect(logLines(dm, "releases Fireball")).toHaveCount(1);
  });

  await test.step("a casting is interrupted", async () => {
    await button(theo, /^Web/).tap();
    await button(theo, /^Activate/).tap();
    await button(theo, "Focus").tap();
    await everyoneSees(66);
    await button(card(dm, "Wren"), "Interrupt").click();
    await expect(card(television, "Wren")).toContainText("Interrupted");
    await expect(button(theo, "Release")).toBeHidden();
  });

  await test.step("the party sleeps, and the wizard studies", async () => {
    await button(dm, "Rest").click();
    await dm.getByRole("menuitem", { name: "The party sleeps", exact: true }).click();
    await expect(card(television, "Orla")).toContainText("Asleep");
    await button(dm, "Pass more time").click();
    await button(dm, "Until everyone is ready").click();
    await expect(gameClock(television)).toHaveText("Day 1 16:00");
    await everyoneSees(85);
    await button(dm, "Rest").click();
    await dm.getByRole("menuitem", { name: "The party wakes" }).click();
    await expect(card(television, "Wren")).not.toContainText("Asleep");

    await button(theo, "Study").tap();
    await theo.getByRole("menuitem", { name: "Review the spellbook" }).tap();
    await button(theo, "Begin").tap();
    await expect(card(television, "Wren")).toContainText("Done in");
    await button(dm, "Until dawn").click();
    await expect(card(television, "Wren")).not.toContainText("Done in");
  });

  await test.step("with real dice, a push goes wrong", async () => {
    await button(dm, "House rules").click();
    await dm.getByRole("combobox", { name: /dice/i }).selectOption("physical");
    await button(dm, "Save the options").click();
    await button(card(dm, "Wren"), /^Mana: 85/).click();
    await dm.getByRole("dialog").getByRole("spinbutton").first().fill("10");
    await dm.keyboard.press("Enter");
    await everyoneSees(10);

    await button(theo, /^Fireball/).tap();
    await button(theo, "Push and cast").tap();
    await roll(theo, 20, ["1", "9"]);
    await everyoneSees(6);
  });

  await test.step("the DM rewinds the roll while the phone is offline", async () => {
    await theo.context().setOffline(true);
    await expect(theo.getByText("Reconnecting…")).toBeVisible();
    await button(theo, "Sleep").tap();

    await button(await openLine(dm, "The DM's ruling"), "Rewind to here").click();
    const preview = dm.getByRole("dialog", { name: "Rewind to here" });
    await expectChange(preview, "Mana", 6, 10);
    await expect(preview.getByRole("region", { name: "Struck" })).toContainText("Theo");
    await button(preview, "Rewind").click();
    await expectMana(card(television, "Wren"), 10);
    await expect(logLines(television, "Struck")).toContainText("Fireball");
    await expectMana(theo, 6);

    await theo.context().setOffline(false);
    await everyoneSees(10);
    // It was tapped in a history that no longer stands.
    await expect(theo.getByRole("list", { name: "Outbox" })).toContainText(/Wren: sleep.*rewound/);
    await expect(card(dm, "Wren")).toContainText("Idle");
  });

  await test.step("the spectator steps back through it", async () => {
    await button(television, "Replay").click();
    await expectMana(card(television, "Wren"), 10);
    await television.getByLabel("As it happened").check();
    await television.getByRole("slider", { name: "Moment" }).press("End");
    await button(television, "Step back").click();
    await expectMana(card(television, "Wren"), 6);
    await button(television, "Back to live").click();
  });

  await test.step("after a crash it is all there, and a tap made meanwhile lands once", async () => {
    await server.kill();
    await expect(theo.getByText("Reconnecting…")).toBeVisible();
    await button(theo, /^Web/).tap();
    await button(theo, /^Cast/).tap();
    await server.restart();
    await theo.reload();
    await everyoneSees(1);
    await dm.reload();
    await expect(gameClock(dm)).toHaveText("Day 2 06:00");
    await expect(logLines(dm, "releases Web")).toHaveCount(1);
    await expect(logLines(dm, "Struck")).toContainText("Fireball");
  });
});
