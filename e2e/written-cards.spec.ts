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

  test("a spell that is too dear as usual can be cast by another choice, with a push if that needs one", async ({
    page,
    table,
  }) => {
    const system = {
      version: 1,
      id: "embers",
      name: "Embers",
      classes: [{ name: "wizard", list: "wizard", knows: "book", highestLevel: "3" }],
      pools: [{ name: "ember", max: "1" }],
      choices: [{ kind: "switch", name: "ritual" }],
      bars: [{ when: "ritual", say: "Rituals draw attention.", push: true }],
      costs: [{ what: "ember", amount: "if(ritual, 1, spell.level)", at: "release" }],
    };
    await table.send({ type: "define-system", system });
    const { seat, key } = await table.takeSeat("Theo");
    await table.send(wizard("Wren", "embers", seat));
    await page.goto(table.link(key));
    await button(page, /^Web It takes 2 ember/).tap();
    await button(page, "Make other choices").tap();
    await page.getByLabel("Ritual").check();
    await expect(page.getByRole("dialog")).toContainText("Web needs a push. Rituals draw attention.");
    await button(page, "Push and cast").tap();
    await expect(page.getByRole("meter", { name: "Ember" })).toHaveAttribute("aria-valuetext", "0 of 1");
  });
});
