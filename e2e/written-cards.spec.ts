import { button, card, expect, PHONE, test } from "./screens";

const spells = ["Magic Missile", "Web", "Fireball"];

function wizard(name: string, system: string, owner?: string) {
  const casters = [{ class: "wizard", level: 5, system, spells }];
  const sheet = { name, hp: 30, abilities: { int: 16, str: 12 }, casters };
  return { type: "add-character", character: name, ...sheet, owner, visibility: "open" } as const;
}

test("the cards of written systems show conditions, counters and lost spells", async ({ page, table }) => {
  const systems = { Wren: "fatigue", Kit: "roll-to-cast", Odo: "magic-dice", Una: "spell-check" };
  for (const [name, system] of Object.entries(systems)) await table.send(wizard(name, system));
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(table.link(table.keys.dm));
  await expect(card(page, "Wren")).toContainText("Fatigued at 9");

  await table.send({ type: "adjust", character: "Wren", pools: { points: 8 } });
  await table.send({ type: "cast", character: "Kit", spell: "Web", rolls: { "Kit/casting": [2] } });
  const triple = { invest: 3, rolls: { "Odo/casting": [4, 4, 4] } };
  await table.send({ type: "cast", character: "Odo", spell: "Web", ...triple });
  const burning = { burn: 2, rolls: { "Una/casting": [15] } };
  await table.send({ type: "cast", character: "Una", spell: "Web", ...burning });
  await expect(card(page, "Wren")).toContainText("Fatigued: cannot run or charge");
  await expect(card(page, "Kit")).toContainText("Lost until a full night: Web");
  await expect(card(page, "Odo").getByRole("meter", { name: "Doom" })).toHaveAttribute("aria-valuenow", "1");
  await expect(card(page, "Una")).toContainText("Strength burned: 2");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a choice changes the price, within its limits", async ({ page, table }) => {
    const { seat, key } = await table.takeSeat("Theo");
    await table.send(wizard("Wren", "points-5e", seat));
    const points = page.getByRole("meter", { name: "Points", exact: true });
    await page.goto(table.link(key));
    await expect(points).toHaveAttribute("aria-valuetext", "27 of 27");
    await button(page, /^Magic Missile/).tap();
    await page.getByLabel("Power").fill("3");
    await button(page, /^Cast/).last().tap();
    await expect(points).toHaveAttribute("aria-valuetext", "22 of 27");
  });
});
