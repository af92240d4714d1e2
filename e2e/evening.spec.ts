import type { Locator, Page } from "@playwright/test";
import { button, card, expect, expectMana, gameClock, logLines, PHONE, test, WREN } from "./screens";

async function typeFace(page: Page, roll: RegExp, face: number) {
  await page
    .getByRole("dialog", { name: /^Roll a d/ })
    .getByLabel(roll)
    .fill(String(face));
  await button(page, `I rolled ${face}`).click();
}

async function command(dm: Page, words: string) {
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  await dm.keyboard.press("Control+k");
  await dm.getByRole("combobox", { name: "Find a command" }).fill(words);
  await dm.getByRole("dialog").getByRole("option").first().click();
}

async function pickSpell(page: Page, name: string) {
  await page.getByRole("combobox", { name: /^Spell/ }).fill(name);
  await page
    .getByRole("option", { name: new RegExp(`^${name}`) })
    .first()
    .click();
}

async function rollInitiative(dm: Page, party: number, foes: number) {
  await button(dm, "Roll initiative").click();
  await typeFace(dm, /party/i, party);
  await typeFace(dm, /enemy/i, foes);
}

async function declare(player: Page, spell: RegExp) {
  await button(player, spell).tap();
  await button(player, /^Declare/).tap();
}

test("an evening is played through the screens alone", async ({ openTable, visit }) => {
  test.slow();
  const table = await openTable({ clock: 22 * 3600 });
  const [dm, theo] = [await visit(table.link(table.keys.dm)), await visit(table.link(table.keys.invite), PHONE)];
  const fight = theo.getByRole("tabpanel", { name: "Spells" });
  const effects = card(dm, "Wren").getByRole("list", { name: "Effects" });

  await test.step("a player makes a wizard, and the table takes up real dice", async () => {
    await theo.getByLabel("Your name").fill("Theo");
    await theo.keyboard.press("Enter");
    await button(theo, "Make a character").tap();
    const form = theo.getByRole("dialog");
    await form.getByLabel("System").selectOption("mana-strain");
    const answers = { Name: "Wren", "Hit points": "18", Level: "7", Intelligence: "15", Constitution: "12" };
    for (const [label, text] of Object.entries(answers)) {
      await form.getByLabel(label, { exact: true }).and(theo.locator("input")).fill(text);
    }
    for (const spell of ["Fireball", "Web", "Shield"]) await pickSpell(theo, spell);
    await button(form, "Add to the table").tap();
    await expectMana(card(dm, "Wren"), 85);

    await command(dm, "who rolls");
    await dm.getByRole("radiogroup", { name: "The table's dice" }).getByLabel("Real dice").click();
    await expect(dm.getByRole("radio", { name: "Real dice", checked: true })).toBeVisible();
    await button(dm, "Close").click();
  });

  await test.step("the camp is ambushed", async () => {
    await button(dm, "Camp").click();
    await dm.getByLabel("Ambush").selectOption("01:00, after 3 hours");
    await expect(dm.getByRole("dialog").getByRole("status")).toContainText("The ambush: day 2, 01:00");
    await button(dm, "Make camp").click();
    await expect(dm.getByRole("region", { name: "The camp is broken" })).toBeVisible();

    await command(dm, "monsters");
    await dm.getByLabel("Name", { exact: true }).fill("Orc");
    await dm.getByLabel("How many").fill("2");
    await dm.getByRole("dialog").getByLabel("Hit points").fill("6");
    await button(dm, "Add to the table").click();
    await button(dm, "Start a fight").click();
    await button(dm, "Start the fight").click();
  });

  await test.step("in the first round a blow breaks her spell", async () => {
    await expect(fight).toContainText("Round 1");
    await declare(theo, /^Web/);
    await expect(card(dm, "Wren")).toContainText("Web");
    await rollInitiative(dm, 6, 1);
    await command(dm, "damage wren");
    await dm.getByLabel("Amount").fill("4");
    await button(dm, "Deal the damage").click();
    await expect(card(dm, "Wren")).toContainText("Interrupted");
    await button(dm, "End round").click();
  });

  await test.step("in the second she raises a shield", async () => {
    await expect(fight).toContainText("Round 2");
    await declare(theo, /^Shield/);
    await expect(card(dm, "Wren")).toContainText("Shield");
    await rollInitiative(dm, 1, 9);
    await button(theo, "Release").tap();
    await expect(effects).toContainText("Shield");
    await button(dm, "End round").click();
  });

  await test.step("in the third her typed dice end the fight", async () => {
    await expect(fight).toContainText("Round 3");
    await declare(theo, /^Fireball/);
    await expect(card(dm, "Wren")).toContainText("Fireball");
    await rollInitiative(dm, 1, 9);
    await button(theo, "Release").tap();
    await button(theo, "Type my own dice").tap();
    await theo.getByLabel("Total of 7d6").fill("12");
    await button(theo, "I rolled that").tap();

    await button(dm, "All").click();
    await button(dm, "Deal the damage").click();
    await expect(card(dm, "Orc ×2")).toContainText("Dead");
    await button(dm, "End round").click();
    await button(dm, "More for the fight").click();
    await dm.getByRole("menuitem", { name: "End the fight" }).click();
    await button(dm, "End the fight").click();
    await expect(card(dm, "Orc")).toHaveCount(0);
  });

  await test.step("the night goes on, and the shield runs out", async () => {
    await expect(effects).toContainText("Shield");
    await button(dm, "Resume").click();
    await button(dm, "Settle again").click();
    await expect(gameClock(dm)).toHaveText("Day 2 06:03");
    await expect(card(dm, "Wren").getByText("Shield")).toHaveCount(0);
    await expect(logLines(dm, "The camp settles again")).toContainText("Shield");
    await expectMana(theo, 85);
  });

  await test.step("in two weeks of downtime she learns a spell", async () => {
    await command(dm, "downtime");
    await dm.getByLabel("It lasts").selectOption("Some weeks");
    await dm.getByLabel("Weeks", { exact: true }).fill("2");
    await button(dm, "Add a plan").click();
    await dm.getByRole("menuitem", { name: "Learn a spell" }).click();
    await pickSpell(dm, "Haste");
    await button(dm, "Add the plan").click();
    await expect(dm.getByRole("region", { name: "Wren's plans" })).toContainText("Learn a spell: Haste");
    await expect(dm.getByRole("region", { name: "What will happen" })).toContainText("The rest depends on rolls");
    await button(dm, "Let the days pass").click();
    await typeFace(dm, /Wren/, 12);
    await expect(gameClock(dm)).toHaveText("Day 16 06:00");
    await expect(logLines(dm, "downtime")).toContainText("learns Haste");
    await expect(button(theo, /^Haste/)).toBeVisible();
  });
});

test("markup in a name, note, spell, label, plan or chat line shows as text", async ({ openTable, visit }) => {
  const marked = (word: string) => `<img src=x alt=${word}><u>${word}</u>`;
  const [name, spell] = [marked("name"), marked("spell")];
  const table = await openTable({ name: marked("table") });
  const { seat, key } = await table.takeSeat(marked("seat"));
  const casters = [{ ...WREN.casters[0], spells: [{ name: spell, level: 1 }] }];
  await table.send({ ...WREN, name, owner: seat, casters });
  await table.send({ type: "adjust", character: "wren", note: marked("note") });
  await table.send({ type: "cast", character: "wren", spell });
  await table.send({ type: "say", text: marked("chat") }, key);
  const dm = await visit(table.link(table.keys.dm));

  async function showsAsText(page: Page, within: Locator, ...words: string[]) {
    for (const word of words) await expect(within).toContainText(marked(word));
    await expect(page.locator("u, img[src=x]")).toHaveCount(0);
  }
  async function dialogShows(words: string, ...shown: string[]) {
    await command(dm, words);
    await showsAsText(dm, dm.getByRole("dialog"), ...shown);
    await button(dm, "Close").click();
  }

  await showsAsText(dm, card(dm, name), "name", "seat", "note", "spell");
  await dialogShows("camp", "name");
  await dialogShows("damage img", "name");
  await dialogShows("cast for", "name", "spell");
  await dialogShows("who rolls", "seat");
  await dialogShows("characters", "name");
  await dialogShows("invite", "seat");
  await dialogShows("start a fight", "name");

  await button(dm, "Dice tray").click();
  await dm.getByLabel("Dice", { exact: true }).fill(marked("dice"));
  await showsAsText(dm, dm.getByRole("dialog"));
  await dm.getByLabel("Dice", { exact: true }).fill("d6");
  await dm.getByLabel("Label").fill(marked("label"));
  await button(dm, "Roll").click();
  await showsAsText(dm, dm.getByRole("dialog").getByRole("status"), "label");
  await button(dm, "Close").click();

  await command(dm, "downtime");
  await button(dm, "Add a plan").click();
  await dm.getByRole("menuitem", { name: "Something else" }).click();
  await dm.getByLabel("Doing what").fill(marked("plan"));
  await showsAsText(dm, dm.getByRole("region", { name: "What will happen" }), "name", "plan");
  await button(dm, "Let the days pass").click();

  for (const page of [dm, await visit(table.link(key)), await visit(table.link(table.keys.watch))]) {
    await showsAsText(page, page.getByRole("heading", { level: 1 }).first(), "table");
    await showsAsText(
      page,
      page.getByRole("region", { name: "Log" }),
      "name",
      "seat",
      "spell",
      "label",
      "plan",
      "chat",
    );
  }
  await button(dm, "Replay").click();
  await expect(button(dm, "Back to live")).toBeVisible();
  await showsAsText(dm, dm.locator("body"), "name", "plan");
});
