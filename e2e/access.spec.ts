import { button, expect, test } from "./screens";

async function openAccess(page) {
  await button(page, "Table menu").click();
  await page.getByRole("menuitem", { name: "Access" }).click();
}

test("the DM removes a seat, closes the table, renews their own link and deletes the table", async ({
  table,
  visit,
}) => {
  const { key } = await table.takeSeat("Ann");
  const ann = await visit(table.link(key));
  await expect(ann.getByText("Live")).toBeVisible();
  const dm = await visit(table.link(table.keys.dm));
  await openAccess(dm);
  await button(dm, "Remove Ann").click();
  await button(dm, "Remove the seat").click();
  await expect(ann.getByText("The DM has removed your seat.")).toBeVisible();

  await button(dm, "Close the table").click();
  await expect(button(dm, "Open the table")).toBeVisible();
  await expect(table.takeSeat("Bo")).rejects.toThrow("closed to newcomers");

  await button(dm, "Renew your own link").click();
  await Promise.all([dm.waitForEvent("load"), button(dm, "Renew the link").click()]);
  await expect(table.view()).rejects.toThrow("has been replaced");

  await openAccess(dm);
  await button(dm, "Delete the table").click();
  const [download] = await Promise.all([dm.waitForEvent("download"), button(dm, "Export it first").click()]);
  expect(download.suggestedFilename()).toBe("the-sunken-tower.dweomer.jsonl");
  await expect(button(dm, "Delete for good")).toBeDisabled();
  await dm.getByLabel("The table's name").fill("The Sunken Tower");
  await button(dm, "Delete for good").click();
  await expect(dm.getByText("The DM has deleted this table.")).toBeVisible();
});

test("a command to a stopped table is refused with the reason, and does not wait", async ({ table, page }) => {
  const refusal = { code: "unavailable", message: "This table is stopped.", stopped: true };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const [, id] = `${message}`.match(/^42(\d+)\["command"/) ?? [];
      if (id) socket.send(`43${id}${JSON.stringify([{ refusal }])}`);
      else server.send(message);
    });
  });
  await page.goto(table.link(table.keys.dm));
  await button(page, "+ Hour").click();
  await expect(page.getByText("This table is stopped.")).toBeVisible();
  await expect(page.getByText(/^Live/)).toBeVisible();
});

test("a command that the server cannot store is shown as waiting, and goes through by itself", async ({
  table,
  page,
}) => {
  let away = true;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const [, id] = `${message}`.match(/^42(\d+)\["command"/) ?? [];
      if (id && away) socket.send(`43${id}[{"refusal":{"code":"unavailable","message":"The disk is full."}}]`);
      else server.send(message);
    });
  });
  await page.goto(table.link(table.keys.dm));
  await page.getByPlaceholder("Say something to the table").fill("Anyone there?");
  await page.keyboard.press("Enter");
  const notice = page.getByText("Play resumes by itself");
  await expect(notice).toBeVisible();
  await expect(page.getByRole("list", { name: "Outbox" })).toContainText("The disk is full.");
  await expect(page.getByText(/^Live/)).toBeHidden();
  away = false;
  await expect(notice).toBeHidden();
  expect((await table.view()).seq).toBe(2);
});

test("a page that is opened while the store is away waits, and lets itself in", async ({ table, page }) => {
  let refusals = 0;
  await page.route("**/me", (route) => {
    const json = { refusal: { code: "unavailable", message: "Try again." } };
    return ++refusals <= 4 ? route.fulfill({ status: 503, json }) : route.continue();
  });
  await page.goto(table.link(table.keys.dm));
  await expect(page.getByText("Waiting for the server…")).toBeVisible();
  await expect(page.getByText(/^Live/)).toBeVisible({ timeout: 30_000 });
});
