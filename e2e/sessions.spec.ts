import type { Page } from "@playwright/test";
import { button, card, download, expect, expectMana, logLines, test, WREN } from "./screens";

async function openSessions(page: Page): Promise<void> {
  await button(page, "Table menu").click();
  await page.getByRole("menuitem", { name: "Sessions" }).click();
}

test("the DM begins, names and ends sessions, and each has a recap with a link", async ({ server, table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  const dm = await visit(table.link(table.keys.dm));
  await openSessions(dm);
  await button(dm, "Begin a new session").click();
  await expect(button(dm, "Replay session 2")).toBeVisible();
  await button(dm, "Name session 1").click();
  await dm.getByLabel("Name of session 1").fill("The <b>ford</b>");
  await button(dm, "Save").click();
  await button(dm, "End this session").click();
  await expect(button(dm, /^Session 2.*ended/)).toBeVisible();
  await button(dm, /^Session 1: The <b>ford/).click();
  await expect(dm).toHaveURL(`${server.url}/t/${table.id}?session=1`);

  const spectator = await visit(`${dm.url()}#${table.keys.watch}`);
  await expect(spectator.getByRole("heading", { name: "Session 1: The <b>ford</b>" })).toBeVisible();
  await expect(spectator.getByRole("region", { name: "Spells cast" })).toContainText(/Wren.*14 mana.*Fireball/);
  const recap = await download(button(spectator, "Download as Markdown"));
  expect(recap).toEqual({ name: "the-sunken-tower-session-1.md", text: expect.stringContaining("Fireball") });
  await button(spectator, "Back to live").click();
  await expect(logLines(spectator).getByRole("heading", { name: /^Session/ })).toHaveText([
    /^Session 1: /,
    "Session 2",
  ]);
});

test("an exported table is imported with fresh links, and a cut-off file is refused", async ({
  server,
  table,
  visit,
}) => {
  await table.takeSeat("Theo");
  await table.send(WREN);
  await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  const dm = await visit(table.link(table.keys.dm));
  await openSessions(dm);
  const { name, text } = await download(button(dm, "Export the table"));

  const host = await visit(server.hostLink);
  async function importText(contents: string): Promise<void> {
    const [chooser] = await Promise.all([host.waitForEvent("filechooser"), button(host, "Import a table").click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }
  await importText(text.split("\n").slice(0, 3).join("\n"));
  await expect(host.getByRole("alert").filter({ hasText: "was not imported" })).toContainText(/line \d/i);
  await importText(text);
  await expect(host.getByRole("dialog")).toContainText("Theo");
  expect(host.url()).not.toContain(table.id);
  await button(host, "Close").click();
  await expectMana(card(host, "Wren"), 71);
});

test("the sample table has a session to replay", async ({ server, visit }) => {
  const page = await visit(server.hostLink);
  await button(page, "Open the sample table").click();
  await button(page, "Replay").click();
  await button(page, /^Valniss burns/).click();
  await expect(logLines(page, "Corrected by the DM")).toHaveAttribute("aria-current", "true");
  await expect(card(page, "Valniss")).toContainText("17 burned");
  for (const each of await page.getByRole("article").all()) await expect(each).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole("region", { name: "Pools" })).toContainText(/Asleep, 21:\d\d to 07:\d\d/);

  await button(page, "Orla is interrupted").click();
  const combat = page.getByRole("region", { name: "Combat" });
  await expect(combat.getByRole("listitem", { name: "Orla interrupted" })).toBeVisible();
  await expect(combat.getByRole("button")).toHaveCount(0);

  await page.getByLabel("Whose lines").selectOption("Tamsin");
  await button(page, "Step forward").click();
  await expect(logLines(page, "Tamsin releases Fireball").first()).toHaveAttribute("aria-current", "true");
  await expect(logLines(page, "Valniss releases")).toHaveCount(0);
});
