import type { Page } from "@playwright/test";
import { button, card, expect, expectMana, gameClock, openLine, PHONE, test, WREN } from "./screens";

/** Copies the link, and reads it back by pasting it into the chat box. */
async function copiedLink(page: Page): Promise<string> {
  await button(page, "Copy a link to this moment").click();
  await button(page, "Back to live").click();
  const chat = page.getByRole("textbox", { name: "Say something" });
  await chat.press("ControlOrMeta+V");
  return chat.inputValue();
}

test("a replay steps, scrubs and plays while the live table goes on", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  await table.send({ type: "add-character", character: "abbot", name: "Abbot", hp: 40, visibility: "hidden" });
  await table.send({ type: "cast", character: "wren", spell: "Web" });
  const page = await visit(table.link(table.keys.watch), PHONE);
  await button(page, "Replay").tap();
  await expectMana(page, 62);
  for (const mana of [71, 85]) {
    await button(page, "Step back").tap();
    await expectMana(page, mana);
  }

  await table.send({ type: "advance", minutes: 90 });
  await page.getByRole("slider", { name: "Moment" }).press("Home");
  await expect(card(page, "Wren")).toBeHidden();
  await button(page, "16×").tap();
  await button(page, "Play").tap();
  await expectMana(page, 62);
  await expect(gameClock(page)).toHaveText("Day 1 08:00");
  await expect(page.getByText("Abbot")).toHaveCount(0);

  await button(page, "Back to live").tap();
  await expect(gameClock(page)).toHaveText("Day 1 09:30");
});

test("playing crosses from one page of history to the next", async ({ server, table, visit }) => {
  for (let count = 0; count < 210; count++) await table.send({ type: "advance", minutes: 1 });
  const page = await visit(`${server.url}/t/${table.id}?at=195#${table.keys.watch}`);
  await expect(gameClock(page)).toHaveText("Day 1 11:14");
  await button(page, "16×").click();
  await button(page, "Play").click();
  await expect(gameClock(page)).toHaveText("Day 1 11:30");
});

test("a link to a moment never carries the DM's key or a seat's", async ({ server, table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  const { seq } = await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  await table.send({ type: "cast", character: "wren", spell: "Web" });
  const moment = `${server.url}/t/${table.id}?at=${seq}`;

  const dm = await visit(table.link(table.keys.dm));
  await button(await openLine(dm, "releases Fireball"), "See this moment").click();
  await expectMana(dm, 71);
  await expect(button(card(dm, "Wren"), /Cast|Sleep|More/)).toHaveCount(0);
  const shared = await copiedLink(dm);
  expect(shared).toBe(`${moment}#${table.keys.watch}`);
  await expectMana(await visit(shared), 71);

  const player = await visit(table.link(key));
  await button(await openLine(player, "releases Fireball"), "See this moment").click();
  expect(await copiedLink(player)).toBe(moment);
  await player.goto(moment);
  await expectMana(player, 71);
});
