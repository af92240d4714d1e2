import {
  button,
  card,
  expect,
  expectChange,
  expectMana,
  expectPool,
  gameClock,
  logLines,
  notices,
  openLine,
  PHONE,
  ready,
  test,
  WREN,
} from "./screens";

const FIREBALL = { type: "cast", character: "wren", spell: "Fireball" } as const;

test("a disputed check is corrected ten lines on, while a spectator replays the session before", async ({
  server,
  table,
  visit,
}) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  const before = await table.send(FIREBALL, key);
  await table.send({ type: "end-session" });
  await table.send({ type: "begin-session" });
  await table.send({ type: "adjust", character: "wren", pools: { mana: 10 } });
  await table.send({ ...FIREBALL, push: true, rolls: { "wren/int-check": [20] } });
  for (let count = 0; count < 10; count++) await table.send({ type: "advance", minutes: 1 });
  const dm = await visit(table.link(table.keys.dm));
  const theo = await visit(table.link(key), PHONE);
  const spectator = await visit(`${server.url}/t/${table.id}?at=${before.seq}#${table.keys.watch}`);
  await expectMana(spectator, 71);
  await expect(spectator.getByRole("combobox", { name: "Session" })).toHaveText("Session 1Session 2");
  const timeline = spectator.getByRole("region", { name: "Timeline" });
  const position = await timeline.getByText(/^Line/).innerText();

  await theo.getByRole("tab", { name: "Log" }).tap();
  await button(await openLine(theo, /Fireball.*fail|fail.*Fireball/), "Dispute this").tap();
  await theo.getByLabel("What looks wrong?").fill("That was a 2, not a 20.");
  await button(theo, "Ask the DM").tap();
  await expect(theo.getByText("The DM has your dispute.")).toBeVisible();

  await expect(dm.getByRole("region", { name: "Dispute" })).toContainText("That was a 2, not a 20.");
  await button(dm, "Correct it").click();
  const dialog = dm.getByRole("dialog", { name: "Correct this" });
  await dialog.getByRole("textbox", { name: "Intelligence check" }).fill("2");
  await dialog.getByRole("textbox", { name: "System shock" }).fill("1");
  await expect(dialog.getByRole("region", { name: "The line will read" })).toContainText("Wren releases Fireball");
  await expect(dialog.getByRole("region", { name: "The 10 actions since" })).toContainText("10 kept");
  await button(dialog, "Correct the line").click();

  await expect(dialog).toBeHidden();
  await expect(dm.getByRole("region", { name: "Dispute" })).toBeHidden();
  await expect(theo.getByRole("region", { name: "Your dispute" })).toContainText("the d20 was 2, not 20");
  await expectMana(spectator, 71);
  await expect(timeline.getByText(/^Line/)).toHaveText(position);
  await button(spectator, "Back to live").click();
  for (const page of [dm, theo, spectator]) {
    await expect(page.getByText("Released ·").first()).toBeAttached();
    await page.getByLabel("Search the log").fill("minute");
    await expect(logLines(page)).toHaveCount(10);
    await page.getByLabel("Search the log").fill("releases Fireball");
    await expect(logLines(page, "Corrected by the DM: the d20 was 2, not 20")).toHaveCount(1);
  }
  for (const page of [dm, spectator]) await expect(gameClock(page)).toHaveText("Day 1 08:10");
});

test("the DM lets a disputed line stand, and the player hears why", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  const { seq } = await table.send(FIREBALL);
  await table.send({ type: "dispute", entry: seq, note: "I said Web." }, key);
  const [dm, theo] = [await visit(table.link(table.keys.dm)), await visit(table.link(key), PHONE)];
  await expect(theo.getByText("The DM has your dispute.")).toBeVisible();
  await expect(logLines(dm, "releases Fireball")).toContainText("Disputed by Theo");
  await button(dm, "Let it stand").click();
  await dm.getByLabel("Why, if you care to say").fill("You shouted it.");
  await button(dm, "Uphold the line").click();
  await expect(theo.getByRole("region", { name: "Your dispute" })).toContainText("You shouted it.");
});

test("a changed amount drops what no longer stands, once the DM has seen the latest play", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "damage", character: "wren", amount: 3 });
  await table.send(FIREBALL);
  const dm = await visit(table.link(table.keys.dm));
  await button(await openLine(dm, "takes 3 damage"), "Correct this").click();
  const dialog = dm.getByRole("dialog", { name: "Correct this" });
  await dialog.getByLabel("Amount").fill("18");
  await expectChange(dialog, "Hit points", 15, 0);
  await expectChange(dialog, "Mana", 71, 85);

  await table.send({ ...FIREBALL, spell: "Web" });
  await button(dialog, "Show the preview again").click();
  await expectChange(dialog, "Mana", 62, 85);
  await button(dialog, "Correct and drop 2 actions").click();
  await expectMana(card(dm, "Wren"), 85);
  await expect(logLines(dm, "releases")).toHaveText([/Fireball.*Dropped: Wren/, /Web.*Dropped: Wren/]);

  await button(dm, "Undo").click();
  await expectMana(card(dm, "Wren"), 62);
  await expect(logLines(dm, "Dropped")).toHaveCount(0);
  await expect(logLines(dm, "releases")).toHaveCount(2);
});

test("rolling again shows no roll beforehand, and a struck line can be brought back", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "adjust", character: "wren", pools: { mana: 10 } });
  await table.send({ ...FIREBALL, push: true, rolls: { "wren/int-check": [2], "wren/system-shock": [1] } });
  const dm = await visit(table.link(table.keys.dm));
  const dialog = dm.getByRole("dialog", { name: "Correct this" });
  await button(await openLine(dm, "releases Fireball"), "Correct this").click();
  await dialog.getByRole("radio", { name: "Roll again" }).check();
  await expect(dialog.getByRole("region", { name: "What changes" })).toContainText("Depends on a roll");
  await expect(dialog.getByRole("img", { name: /showing/ })).toHaveCount(0);

  await dialog.getByRole("radio", { name: "Strike it" }).check();
  await expectChange(dialog, "Mana", 0, 10);
  await button(dialog, "Strike the line").click();
  await expectMana(card(dm, "Wren"), 10);
  await button(logLines(dm, "Struck by the DM"), "Correct this").click();
  await button(dialog, "Restore the line").click();
  await expectMana(card(dm, "Wren"), 0);
});

test("a second correction brings back a dropped action, and a rewind into one says what can be done", async ({
  table,
  visit,
}) => {
  await table.send(WREN);
  const { seq: entry } = await table.send({ type: "damage", character: "wren", amount: 3 });
  await table.send(FIREBALL);
  await table.send({ type: "amend", entry, command: { type: "damage", character: "wren", amount: 18 } });
  const dm = await visit(table.link(table.keys.dm));
  const dialog = dm.getByRole("dialog");
  await button(await openLine(dm, "takes 18 damage"), "Correct this").click();
  await dialog.getByLabel("Amount").fill("5");
  await expect(dialog.getByRole("region", { name: "The 1 action since" })).toContainText(/Restored.*Fireball/);
  await button(dialog, "Correct the line").click();
  await expectMana(card(dm, "Wren"), 71);

  await table.send({ ...FIREBALL, spell: "Web" });
  await button(logLines(dm, "takes 5 damage"), "Rewind to here").click();
  await expect(dialog).toContainText("a rewind cannot split a correction");
  await expectChange(dialog, "Hit points", 13, 15);
  await dialog.getByRole("radio", { name: "Just after the correction" }).check();
  await expectChange(dialog, "Mana", 62, 71);
  await button(dialog, "Rewind").click();
  await expectMana(card(dm, "Wren"), 71);
});

test("the DM corrects a new character, a camp, a downtime, initiative and a roll from the tray", async ({
  table,
  visit,
}) => {
  const dm = await visit(table.link(table.keys.dm));
  async function correct(line: RegExp, field: string, value: string): Promise<void> {
    await button(await openLine(dm, line), "Correct this").click();
    const dialog = dm.getByRole("dialog");
    await dialog.getByLabel(field).first().fill(value);
    await expect(dialog.getByRole("region", { name: "The line will read" })).toBeVisible();
    await button(dialog, "Correct the line").click();
    await expect(dialog).toBeHidden();
  }
  await table.send(WREN);
  await correct(/Wren joins the table/, "Hit points", "25");
  await expect(card(dm, "Wren").getByRole("meter", { name: "Hit points" })).toHaveAttribute("aria-valuemax", "25");

  await table.send({ type: "camp", characters: ["wren"] });
  await correct(/camps/, "Time", "2h");
  await expect(gameClock(dm)).toHaveText("Day 1 10:00");

  await table.send({ type: "downtime", plans: [{ character: "wren", queue: [{ plan: "rest", days: 9 }] }] });
  await correct(/9 days/, "Days", "2");
  await expect(gameClock(dm)).toContainText("Day 3");

  await table.send({ type: "roll", notation: "1d20", rolls: { "dm/roll": [3] } });
  await correct(/rolls 1d20/, "1d20", "17");
  await expect(logLines(dm, /rolls 1d20/)).toContainText("the d20 was 17, not 3");

  await table.send({ type: "start-combat", characters: ["wren"] });
  await table.send({ type: "roll-initiative", rolls: { "party/initiative": [9] }, rollRest: true });
  await correct(/Initiative is rolled/, "Initiative", "2");
  await expect(dm.getByRole("listitem", { name: "2 Wren" })).toBeVisible();
});

test("two corrections are both taken back, by Undo and each by itself", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  const hurt = (amount: number) => ({ type: "damage", character: "wren", amount }) as const;
  const { seq: entry } = await table.send(hurt(3));
  await table.send(FIREBALL, key);
  await table.send(hurt(9));
  await table.send({ type: "amend", entry, strike: true });
  const [dm, theo] = [await visit(table.link(table.keys.dm)), await visit(table.link(key), PHONE)];
  const expectHp = (hp: number) => expectPool(card(dm, "Wren"), "Hit points", new RegExp(`^${hp} of`));
  const dialog = dm.getByRole("dialog");
  await button(await openLine(dm, "takes 3 damage"), "Correct this").click();
  await dialog.getByLabel("Amount").fill("10");
  await expect(dialog.getByRole("region", { name: "The 2 actions since" })).toContainText("1 kept, 1 changed");
  await button(dialog, "Restore the line").click();
  await expect(logLines(dm, "dies")).toContainText("It read: Wren takes 9 damage.");
  const news = theo.getByRole("region", { name: "Corrections" });
  await expect(news).toContainText("Wren takes 9 damage and dies.");

  await button(dm, "Undo").click();
  await expectHp(9);
  await expect(news).not.toContainText("dies");
  await ready(dm, "Undo").click();
  await expectHp(6);
  await expect(button(dm, "Redo")).toHaveAccessibleDescription("the correction of “Wren takes 3 damage.”");
  await expect(button(dm, "Undo")).toHaveAccessibleDescription("“Wren takes 9 damage.”");
  await button(dm, "Redo").click();
  await expectHp(9);

  await table.send({ type: "amend", entry, command: hurt(1) });
  await table.send({ ...FIREBALL, spell: "Web" }, key);
  await expect(logLines(dm, "releases Web")).toBeVisible();
  await expect(notices(dm, "The DM corrects").first()).toContainText("Struck");
  for (const [notice, hp] of [
    [notices(dm, "The DM corrects").last(), 9],
    [notices(dm, "The DM strikes").first(), 6],
  ] as const) {
    await notice.getByRole("button", { expanded: false }).click();
    await button(notice, "Take back the correction").click();
    await expect(dialog.getByRole("region", { name: "The line will read" })).toBeVisible();
    await button(dialog, "Take back the correction").click();
    await expectHp(hp);
  }
  await expectMana(card(dm, "Wren"), 62);
});

test("a dispute that is answered while the phone is closed is told when it opens", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  const { seq: entry } = await table.send({ type: "damage", character: "wren", amount: 9 });
  await table.send({ type: "dispute", entry, note: "I had cover." }, key);
  const theo = await visit(table.link(key), PHONE);
  const banner = theo.getByRole("region", { name: "Your dispute" });
  await expect(banner).toContainText("The DM has your dispute.");
  await expect(theo.getByRole("region", { name: "Latest" })).toContainText("I had cover.");
  await theo.goto("about:blank");

  await table.send({ type: "amend", entry, command: { type: "damage", character: "wren", amount: 4 } });
  const { seq: last } = await table.send({ type: "advance", minutes: 1 });
  // More than the first page of the log.
  for (let count = 0; count < 110; count++) await table.send({ type: "say", text: "Onward." });
  await theo.goto(table.link(key));
  await expect(banner).toContainText(/answered your dispute.*Wren takes 4 damage/);

  await table.send({ type: "dispute", entry: last, note: "Not so fast." }, key);
  await expect(banner).toHaveText("The DM has your dispute.");
  const dm = await visit(table.link(table.keys.dm));
  await expect(button(dm, "Let it stand")).toBeVisible();
  await table.send({ type: "undo", entry: last });
  await button(dm, "Close the dispute").click();
  await expect(banner).toContainText("The line that Theo disputed has been undone.");
  await button(banner, "Dismiss").tap();
  await theo.reload();
  await expect(theo.getByRole("region", { name: "Latest" })).toContainText("has been undone");
  await expect(banner).toBeHidden();
});

test("damage that the DM applies from a roll follows a correction of that roll", async ({ table, visit }) => {
  await table.send(WREN);
  const { seq: entry } = await table.send({ type: "roll", notation: "1d20", rolls: { "dm/roll": [12] } });
  const dm = await visit(table.link(table.keys.dm));
  await button(await openLine(dm, "rolls 1d20"), "Apply 12").click();
  await dm.getByLabel("Wren saves").check();
  await button(dm, "Deal the damage").click();
  await expect(logLines(dm, "Wren takes 6 damage")).toBeVisible();
  await table.send({ type: "amend", entry, rolls: { "dm/roll": [4] } });
  await expectPool(card(dm, "Wren"), "Hit points", /^16 of/);
});
