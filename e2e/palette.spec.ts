import { button, card, expect, gameClock, logLines, test, WREN } from "./screens";

test("the DM runs the table by keyboard", async ({ table, visit }) => {
  await table.send(WREN);
  const dm = await visit(table.link(table.keys.dm));
  await expect(card(dm, "Wren")).toBeVisible();
  await dm.keyboard.press("Shift+H");
  await expect(logLines(dm, "1 hour")).toBeVisible();
  await expect(gameClock(dm)).toHaveText("Day 1 09:00");
  await dm.keyboard.press("Control+z");
  await expect(gameClock(dm)).toHaveText("Day 1 08:00");

  await dm.keyboard.press("Meta+k");
  await expect(dm.getByRole("option", { name: "Pass an hour Shift H" })).toBeVisible();
  await dm.keyboard.type("dam wr");
  await expect(dm.getByRole("dialog").getByRole("option")).toHaveText(["Damage Wren"]);
  await dm.keyboard.press("Enter");
  await expect(dm.getByLabel("Amount")).toBeFocused();
  await dm.keyboard.type("5\n");
  await expect(logLines(dm, "Wren takes 5 damage")).toBeVisible();
});

test("keys do nothing while the DM types, or behind a dialog", async ({ table, visit }) => {
  const dm = await visit(table.link(table.keys.dm));
  const chat = dm.getByLabel("Say something to the table");
  await chat.press("Shift+H");
  await chat.press("c");
  await expect(chat).toHaveValue("Hc");
  await chat.blur();
  await dm.keyboard.press("c");
  await expect(dm.getByRole("dialog", { name: "Camp" })).toBeVisible();
  await dm.keyboard.press("Shift+H");
  await dm.keyboard.press("Escape");
  await expect(dm.getByRole("dialog")).toBeHidden();
  await dm.keyboard.press("Shift+T");
  await expect(gameClock(dm)).toHaveText("Day 1 08:10");
});

test("the table menu leads to the sessions and the rules, and the invitation to the overlay", async ({
  table,
  visit,
}) => {
  const dm = await visit(table.link(table.keys.dm));
  for (const [item, title] of [
    ["Sessions", "Sessions"],
    ["Read the rules", /rules/i],
  ] as const) {
    await button(dm, "Table menu").click();
    await dm.getByRole("menuitem", { name: item }).click();
    await button(dm.getByRole("dialog", { name: title }), "Close").click();
  }
  await button(dm, "Invite").click();
  const overlay = dm.getByRole("link", { name: "Open the overlay" });
  await expect(overlay).toHaveAttribute("href", table.link(table.keys.watch).replace("#", "?overlay#"));
});
