import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import type { Page } from "@playwright/test";
import { button, expect, PHONE, test, WREN } from "./screens";

const seated = (page: Page) => expect(page.getByText("Live")).toBeVisible();

async function giveName(page: Page, name: string, action = "Take a seat") {
  await page.getByLabel("Your name").fill(name);
  await button(page, action).click();
}

test("a phone that was away when its seat was removed is told so, and can sit down again", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Ann");
  const phone = await visit(table.link(key), PHONE);
  await seated(phone);
  await phone.goto("about:blank");
  await table.send({ type: "remove-seat", seat });

  await phone.goto(table.link(table.keys.invite));
  await expect(phone.getByText("There is a seat for you")).toBeVisible();
  const tab = await phone.context().newPage();
  await tab.goto(table.link(key));
  await expect(tab.getByText("The DM has removed your seat.")).toBeVisible();
  await giveName(phone, "Ann");
  await seated(phone);
});

test("an old invitation opens the seat of a player who has one, and tells anyone else why not", async ({
  table,
  visit,
}) => {
  const phone = await visit(table.link((await table.takeSeat("Ann")).key), PHONE);
  await seated(phone);
  await table.ask("keys/renew", undefined, { link: "invite" });
  await phone.goto("about:blank");
  await phone.goto(table.link(table.keys.invite));
  await seated(phone);

  const stranger = await visit(table.link(table.keys.invite), PHONE);
  await expect(stranger.getByText("This invitation has been replaced")).toBeVisible();
});

test("a replaced spectators' link never gives way to a seat that the same browser holds", async ({ table, visit }) => {
  const laptop = await visit(table.link((await table.takeSeat("Ann")).key));
  await seated(laptop);
  const television = await laptop.context().newPage();
  await television.goto(table.link(table.keys.watch));
  await seated(television);
  await table.ask("keys/renew", undefined, { link: "watch" });
  await television.reload();
  await expect(television.getByRole("heading", { name: "The door stays shut" })).toBeVisible();
});

test("dead tables and seats leave Your tables", async ({ server, openTable, visit }) => {
  const phone = await visit("about:blank", PHONE);
  const sitAt = async (name: string) => {
    const table = await openTable({ name });
    const { seat, key } = await table.takeSeat("Ann");
    await phone.goto(table.link(key));
    await seated(phone);
    return { table, seat };
  };
  const [deleted, removed] = [await sitAt("Deleted"), await sitAt("Removed"), await sitAt("Running")];
  await deleted.table.ask("delete", undefined, { name: "Deleted" });
  await removed.table.send({ type: "remove-seat", seat: removed.seat });
  await phone.goto(server.url);
  await expect(phone.getByRole("navigation", { name: "Your tables" }).getByRole("link")).toHaveText([/Running/]);
});

test("a phone that has lost its storage gets its seat back when the DM says yes", async ({ table, visit }) => {
  const { seat } = await table.takeSeat("Ann");
  await table.send({ ...WREN, owner: seat });
  const dm = await visit(table.link(table.keys.dm));
  const phone = await visit(table.link(table.keys.invite), PHONE);
  const asking = dm.getByRole("region", { name: "Asking for a seat" });

  await giveName(phone, "ann");
  await expect(phone.getByRole("heading", { name: "Is this you?" })).toBeVisible();
  await button(phone, "Yes, I am Ann").click();
  await button(asking, "Turn it away").click();
  await expect(phone.getByText("The DM did not give this device that seat.")).toBeVisible();

  await button(phone, "Try again").click();
  await giveName(phone, "Ann");
  await button(phone, "Yes, I am Ann").click();
  const code = await phone.getByText(/^\d{4}$/).innerText();
  await phone.reload();
  await expect(asking).toContainText(code);
  await button(asking, "Yes, it is Ann").click();
  await expect(phone.getByRole("heading", { name: "Wren" })).toBeVisible();
  await expect(asking).toBeHidden();
  expect(Object.keys((await table.view()).seats)).toEqual([seat]);

  const namesake = await visit(table.link(table.keys.invite), PHONE);
  await giveName(namesake, "Ann");
  await button(namesake, "No, I am new here").click();
  await expect(button(namesake, "Make a character")).toBeVisible();
});

test("a closed table offers no new seat, and still knows its own players", async ({ table, visit }) => {
  await table.takeSeat("Ann");
  await table.send({ type: "close-table" });
  const phone = await visit(table.link(table.keys.invite), PHONE);
  await expect(phone.getByText("This table is closed to newcomers.")).toBeVisible();
  await expect(phone.getByText("There is a seat for you")).toBeHidden();
  await giveName(phone, "Bo", "Find my seat");
  await expect(phone.getByText("Nobody of that name has a seat here.")).toBeVisible();
  await giveName(phone, "Ann", "Find my seat");
  await expect(button(phone, "Yes, I am Ann")).toBeVisible();
  await expect(button(phone, "No, I am new here")).toBeHidden();
});

test("behind a proxy that hangs the WebSocket upgrade, the page polls", async ({ server, table, visit }) => {
  const proxy = createServer((browser) => {
    const upstream = connect(Number(new URL(server.directUrl).port), "127.0.0.1");
    browser.on("data", (bytes) => /^upgrade: websocket/im.test(bytes.toString()) || upstream.write(bytes));
    upstream.pipe(browser);
    browser.on("error", () => upstream.destroy()).on("close", () => upstream.destroy());
    upstream.on("error", () => browser.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const link = new URL(table.link(table.keys.dm));
  link.port = String((proxy.address() as AddressInfo).port);

  const dm = await visit(link.href);
  await dm.getByPlaceholder("Say something to the table").fill("Anyone there?", { timeout: 30_000 });
  await dm.keyboard.press("Enter");
  await expect.poll(async () => (await table.view()).seq).toBe(2);
  proxy.close();
});
