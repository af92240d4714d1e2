import type { Rulebook } from "@dweomer/events";
import type { Locator, Page } from "@playwright/test";
import { add, play } from "./casters";
import { button, card, expect, expectMana, expectPool, PHONE, test } from "./screens";
import type { LinkedTable } from "./support/fixtures";

test.use(PHONE);

const outbox = (page: Page): Locator => page.getByRole("list", { name: "Outbox" }).getByRole("listitem");

async function goOffline(page: Page) {
  await expect(page.getByText(/^Live/)).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByText("Reconnecting…")).toBeVisible();
}

async function goOnline(page: Page) {
  await page.context().setOffline(false);
  await expect(page.getByText(/^Live/)).toBeVisible();
}

async function castFireball(page: Page) {
  await button(page, /^Fireball/).tap();
  await button(page, /^Cast/).tap();
}

async function undoNewest(table: LinkedTable) {
  await table.send({ type: "undo", entry: (await table.view()).seq });
}

test("a waiting cast is named, and reopening its row does not make it twice", async ({ page, table }) => {
  await play(page, table, "Valniss");
  await goOffline(page);
  await castFireball(page);
  await button(page, /^Fireball/).tap();
  await button(page, /^Fireball/).tap();
  await expect(button(page, /^Cast/)).toHaveAttribute("aria-busy", "true");
  await button(page, /^Cast/).tap();
  await expect(outbox(page)).toHaveText([/Valniss: cast Fireball/]);

  await goOnline(page);
  await expect(outbox(page)).toHaveCount(0);
  await expectMana(page, 201);
});

test("the DM's waiting damage is not dealt twice, and a move that was never sent can be withdrawn", async ({
  table,
  visit,
}) => {
  await add(table, "Valniss");
  const dm = await visit(table.link(table.keys.dm));
  await goOffline(dm);
  for (let times = 0; times < 2; times++) {
    await button(card(dm, "Valniss"), "Damage or heal").click();
    await dm.getByLabel("Amount").fill("5");
    await dm.keyboard.press("Enter");
    await dm.keyboard.press("Escape");
  }
  await expect(dm.getByRole("alert").filter({ hasText: "not sent twice" })).toContainText("Valniss: damage 5");
  await button(dm, "+ Hour").click();
  await expect(outbox(dm)).toHaveText([/Valniss: damage 5/, /Pass 1 hour/]);
  await button(dm, "Withdraw: Pass 1 hour").click();
  await expect(button(dm, "+ Hour")).not.toHaveAttribute("aria-busy");

  const { clock } = await table.view();
  await goOnline(dm);
  await expect(outbox(dm)).toHaveCount(0);
  await expectPool(card(dm, "Valniss"), "Hit points", "25 of 30");
  expect((await table.view()).clock).toBe(clock);
});

test("a waiting cast survives someone else's undo", async ({ page, table }) => {
  await add(table, "Orla");
  await play(page, table, "Valniss");
  await table.send({ type: "sleep", characters: ["Orla"] });
  await goOffline(page);
  await castFireball(page);
  await undoNewest(table);
  await goOnline(page);
  await expectMana(page, 201);
});

test("a waiting cast whose caster was rewound is not made, and says so by name until dismissed", async ({
  page,
  table,
}) => {
  await play(page, table, "Valniss");
  await table.send({ type: "adjust", character: "Valniss", pools: { mana: 100 } });
  await expectMana(page, 100);
  await goOffline(page);
  await castFireball(page);
  await undoNewest(table);
  await goOnline(page);
  await expect(outbox(page)).toHaveText([/Valniss: cast Fireball.*Not done.*rewound/]);
  await expectMana(page, 215);
  await button(page, "Dismiss: Valniss: cast Fireball").tap();
  await expect(outbox(page)).toHaveCount(0);
});

test("a cast whose answer is lost after the server took it is made once", async ({ page, table }) => {
  let losing = false;
  let sent = 0;
  let hangUp = async () => {};
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    hangUp = () => socket.close();
    socket.onMessage((message) => {
      if (message.includes('["command"') && ++sent === 1) losing = true;
      server.send(message);
    });
    server.onMessage((message) => losing || socket.send(message));
  });
  await play(page, table, "Valniss");
  const { seq } = await table.view();
  await castFireball(page);
  await expect.poll(async () => (await table.view()).seq).toBe(seq + 1);
  await expect(outbox(page)).toHaveText([/Valniss: cast Fireball.*Sent/]);
  await expect(button(page, /^Withdraw/)).toBeHidden();
  await expectMana(page, 215);

  losing = false;
  await hangUp();
  await expect(outbox(page)).toHaveCount(0);
  await expectMana(page, 201);
  expect(sent).toBeGreaterThan(1);
  expect((await table.view()).seq).toBe(seq + 1);
});

test("odds that could not be fetched come back, and follow an edit of the rules", async ({ page, table }) => {
  await play(page, table, "Valniss");
  await table.send({ type: "adjust", character: "Valniss", pools: { mana: 5 } });
  await expectMana(page, 5);
  await page.route("**/forecast", (route) => route.abort());
  await button(page, /^Fireball/).tap();
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  await page.unroute("**/forecast");
  const stakes = page.getByRole("list", { name: "Stakes" });
  await expect(stakes).toContainText("unconscious");

  const before = await stakes.innerText();
  const { tables } = (await table.ask("rulebook")) as Rulebook;
  const shock = tables.find(({ columns }) => columns[0]?.label.startsWith("System shock"));
  if (!shock) throw new Error("The rulebook has no table of system shock.");
  await table.send({ type: "edit-rules", tables: { [shock.id]: shock.cells.map((row) => row.map(() => 10)) } });
  await expect(stakes).not.toHaveText(before, { useInnerText: true });
});
