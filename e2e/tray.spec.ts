import { button, expect, logLines, PHONE, test, WREN } from "./screens";

test("one seat rolls real dice from the tray, and the DM deals the total", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  await table.send({ type: "add-monsters", character: "orc", name: "Orc", hp: 20, count: 3 });
  const [dm, theo] = [await visit(table.link(table.keys.dm)), await visit(table.link(key), PHONE)];
  await button(dm, "Table menu").click();
  await dm.getByRole("menuitem", { name: "Who rolls the dice" }).click();
  const realDice = dm.getByRole("radiogroup", { name: "Theo's dice" }).getByLabel("Real dice");
  await realDice.click();
  await expect(realDice).toBeChecked();
  await button(dm, "Close").click();

  await theo.getByRole("tab", { name: "Log" }).tap();
  await button(theo, "Dice tray").tap();
  const tray = theo.getByRole("dialog", { name: "Dice tray" });
  await expect(tray.getByLabel("Keep it from the party")).toBeHidden();
  for (const name of ["Add a d6", "Add a d4", "Add a d100", "+1"]) await button(tray, name).tap();
  await expect(tray.getByLabel("Dice", { exact: true })).toHaveValue("1d6+1d4+1d100+1");
  await tray.getByLabel("Dice", { exact: true }).fill("1d6+1d4+d%-95");
  await tray.getByLabel("Label").fill("Rocks");
  await button(tray, "Roll").tap();
  await button(theo.getByRole("dialog", { name: "Roll a d6" }), "5").tap();
  await button(theo.getByRole("dialog", { name: "Roll a d4" }), "3").tap();
  await button(theo.getByRole("dialog", { name: "Roll a d100" }), "00").tap();
  await button(theo, "I rolled 100").tap();
  await expect(tray.getByRole("status")).toContainText("13");
  await expect(button(tray, "1d6+1d4+d%-95 Rocks")).toBeVisible();

  await button(dm, "Dice tray").click();
  await dm.getByLabel("Dice", { exact: true }).fill("13");
  await dm.keyboard.press("Enter");
  await button(dm.getByRole("dialog"), "Apply 13").click();
  await button(dm.getByRole("region", { name: "Others" }), "All").click();
  await dm.getByLabel("Orc 2 saves").check();
  await button(dm, "Target Orc 3").click();
  await button(dm, "Deal the damage").click();
  await expect(dm.getByRole("dialog", { name: "Damage or heal" })).toBeHidden();
  expect((await table.view()).characters).toMatchObject({
    wren: { hp: { now: 18 } },
    "orc-1": { hp: { now: 7 } },
    "orc-2": { hp: { now: 14 } },
    "orc-3": { hp: { now: 20 } },
  });
});

test("chat checks a roll as it is typed, and a secret roll stays with the DM", async ({ table, visit }) => {
  const [dm, television] = [await visit(table.link(table.keys.dm)), await visit(table.link(table.keys.watch))];
  await button(dm, "Dice tray").click();
  await dm.getByLabel("Dice", { exact: true }).fill("d20");
  await dm.getByLabel("Label").fill("Listening");
  await dm.getByLabel("Keep it from the party").check();
  await button(dm, "Roll in secret").click();
  await expect(dm.getByRole("dialog").getByRole("status")).toContainText("Listening");
  await button(dm, "Close").click();

  const chat = dm.getByLabel("Say something to the table");
  await chat.fill("/roll 3d");
  await chat.press("Enter");
  await expect(dm.getByText("After ‘3d’ there should be the number of sides")).toBeVisible();
  await chat.fill("/roll 3d6 + 2 falling rocks");
  await chat.press("Enter");
  await expect(logLines(television, "falling rocks")).toContainText("rolls");
  await expect(logLines(television, /Listening|\/roll/)).toHaveCount(0);
});

test("a range is asked about, and real dice that explode are asked for again", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ type: "set-dice", seat, dice: "physical" });
  const theo = await visit(table.link(key), PHONE);
  await theo.getByRole("tab", { name: "Log" }).tap();
  const chat = theo.getByLabel("Say something to the table");
  await chat.fill("/r 2-7 goblins");
  await button(theo, "Yes, 1d6+1").tap();
  await expect(chat).toHaveValue("/r 1d6+1 goblins");

  await button(theo, "Dice tray").tap();
  const tray = theo.getByRole("dialog", { name: "Dice tray" });
  const dice = tray.getByLabel("Dice", { exact: true });
  await dice.fill("2-8");
  await expect(button(tray, "Roll")).toBeDisabled();
  await button(tray, "Yes, 2d4").tap();
  await expect(dice).toHaveValue("2d4");
  await dice.fill("d6!/2");
  await button(tray, "Roll").tap();
  await button(theo.getByRole("dialog", { name: "Roll a d6" }), "6").tap();
  await button(theo.getByRole("dialog", { name: "Roll a d6" }), "3").tap();
  await expect(tray.getByRole("status")).toContainText("9 / 2 = 4");
});

test("a secret roll's chip rolls it in secret again", async ({ table, visit }) => {
  const dm = await visit(table.link(table.keys.dm));
  const tray = dm.getByRole("dialog", { name: "Dice tray" });
  await button(dm, "Dice tray").click();
  await tray.getByLabel("Dice", { exact: true }).fill("1d20");
  await tray.getByLabel("Label").fill("Ambush");
  await tray.getByLabel("Keep it from the party").check();
  await button(tray, "Roll in secret").click();
  await expect(tray.getByRole("status")).toContainText("Ambush");
  await dm.reload();
  await button(dm, "Dice tray").click();
  await button(tray, /1d20 Ambush/).click();
  await button(tray, "Close").click();
  await expect(logLines(dm, "Ambush")).toHaveText([/Unseen by the party/, /Unseen by the party/]);
});
