import { button, card, expect, expectMana, expectOrder, logLines, test, WREN } from "./screens";

test("a television fits a large party, and turns the pages of a larger one by itself", async ({ table, visit }) => {
  const join = async (from: number, to: number) => {
    for (let count = from; count <= to; count++)
      await table.send({ ...WREN, character: `c${count}`, name: `Mage ${count}` });
  };
  await join(1, 9);
  const page = await visit("about:blank", { viewport: { width: 1920, height: 1080 } });
  await page.clock.install();
  await page.goto(table.link(table.keys.watch));
  for (const name of ["Mage 1", "Mage 9"]) await expect(card(page, name)).toBeInViewport({ ratio: 0.99 });

  await table.send({ type: "start-combat", characters: ["c1", "c2"], foes: ["c2"] });
  await table.send({ type: "add-monsters", character: "lurker", name: "Lurker", hp: 9, visibility: "hidden" });
  await table.send({ type: "roll-initiative", rolls: { "party/initiative": [7], "foes/initiative": [2] } });
  await expectOrder(page, ["2 Mage 2 now", "7 Mage 1"]);
  await expect(card(page, "Mage 9")).toHaveCount(0);

  await table.send({ type: "end-combat" });
  await join(10, 30);
  await expect(card(page, "Mage 30")).toBeAttached();
  await expect(async () => {
    await page.clock.fastForward(8_000);
    await expect(card(page, "Mage 30")).toBeInViewport({ timeout: 2_000 });
  }).toPass();
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 960, height: 540 },
]) {
  test(`a television of ${viewport.width} pixels shows six casters and the log, large enough to read`, async ({
    table,
    visit,
  }) => {
    const names = ["Ash", "Bryn", "Cole", "Dara", "Eben", "Fay"];
    const casters = [{ ...WREN.casters[0], system: "spell-points", spells: ["Fireball", "Web", "Sleep", "Knock"] }];
    for (const name of names) await table.send({ ...WREN, character: name, name, casters });
    await table.send({ type: "start-combat", characters: names });
    const page = await visit(table.link(table.keys.watch), { viewport });
    for (const name of names) await expect(card(page, name)).toBeInViewport({ ratio: 0.99 });
    await expect(logLines(page).last()).toBeInViewport();
    const label = card(page, "Fay").getByText("Mana", { exact: true });
    const pixels = await label.evaluate((text) => parseFloat(getComputedStyle(text).fontSize) * text.currentCSSZoom);
    expect(pixels).toBeGreaterThanOrEqual(12);
  });
}

test("the overlay follows play on a clear ground, is counted, and refuses the DM's key", async ({
  server,
  table,
  visit,
}) => {
  await table.send(WREN);
  await table.send({ type: "add-character", character: "abbot", name: "Abbot", hp: 40, visibility: "hidden" });
  const overlay = await visit(`${server.url}/t/${table.id}?overlay#${table.keys.watch}`);
  await expectMana(overlay, 85);
  await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  await expectMana(overlay, 71);
  await expect(overlay.getByRole("list", { name: "Just played" })).toContainText("Wren releases Fireball");
  await expect(overlay.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");

  const dm = await visit(table.link(table.keys.dm));
  await expect(button(dm, /1 watching/)).toBeVisible();
  await dm.goto(`${server.url}/t/${table.id}?overlay`);
  await expect(dm.getByRole("heading", { name: "The overlay needs the spectators' link" })).toBeVisible();
  await expect(dm.getByText("Abbot")).toHaveCount(0);
});
