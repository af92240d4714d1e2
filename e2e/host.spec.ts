import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openTable } from "../apps/server/src/testing/client";
import { zeroPagesWith } from "../apps/server/src/testing/damage";
import { button, expect, logLines, test } from "./screens";
import { startServer } from "./support/server";

test("the host downloads a backup, and the DM sees that the table is in it", async ({ server, table, visit }) => {
  const page = await visit(server.hostLink);
  const backups = page.getByRole("region", { name: "Backups" });
  await expect(backups).toContainText(/Free space\s*[\d.,]+ [MGT]B/);
  const downloading = page.waitForEvent("download");
  await button(backups, "Download a backup").click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^dweomer-[\d-]{10}\.db$/);
  expect(await readFile(await download.path(), "latin1")).toContain(table.id);
  await expect(backups).toContainText("Nothing has been played since.");

  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "Table menu").click();
  await dm.getByRole("menuitem", { name: "Access" }).click();
  await expect(dm.getByText("The host last backed it up just now.")).toBeVisible();
  await dm.goto(server.url);
  await expect(dm.getByRole("heading", { name: "Here to play?" })).toBeVisible();
  await expect(dm.getByRole("region", { name: "Backups" })).toBeHidden();
});

test("the host is told of a stopped table and of failing backups, rescues the table and deletes it", async ({
  visit,
}) => {
  const server = await startServer();
  try {
    const well = await openTable(server.directUrl, server.hostKey, { name: "Saltmarsh" });
    const ill = await openTable(server.directUrl, server.hostKey, { name: "<b>Barrow</b>" });
    for (let line = 0; line < 9; line++) await ill.send({ type: "say", text: `Line ${line}.`.padEnd(1_500, "~") });
    await server.stop();
    zeroPagesWith(join(server.data, "dweomer.db"), "Line 5.");
    await rm(join(server.data, "backups"), { recursive: true });
    await writeFile(join(server.data, "backups"), "A file is in the way.");
    await server.restart();

    const shutOut = await visit(`${server.url}/t/${ill.id}#${ill.keys.dm}`);
    await expect(shutOut.getByText("This table is stopped, because entry")).toBeVisible();
    await expect(button(shutOut, "Try again")).toBeHidden();
    const dm = await visit(`${server.url}/t/${well.id}#${well.keys.dm}`);
    await expect(dm.getByText("This table is saved, but it is not being backed up.")).toBeVisible();
    await expect(dm.getByText("Barrow")).toBeHidden();

    const host = await visit(server.hostLink);
    await expect(host.getByRole("heading", { name: "Backups are failing" })).toBeVisible();
    await expect(host.getByRole("heading", { name: "<b>Barrow</b> is stopped" })).toBeVisible();
    await button(host, "Play on in a copy").click();
    await expect(host.getByRole("dialog")).toBeVisible();
    await host.keyboard.press("Escape");
    await expect(logLines(host, "Line 1.")).toBeVisible();

    await host.goto(server.hostLink);
    await expect(host.getByRole("link", { name: "Barrow" })).toHaveCount(2);
    await button(host, "Delete <b>Barrow</b>").click();
    await expect(button(host, "Delete for good")).toBeDisabled();
    await host.getByLabel("The table's name").fill("<b>Barrow</b>");
    await button(host, "Delete for good").click();
    await expect(host.getByRole("link", { name: "Barrow" })).toHaveCount(1);
    await expect(host.getByText("is stopped")).toBeHidden();
    await expect(host.getByRole("link", { name: "Saltmarsh" })).toBeVisible();
  } finally {
    await server.remove();
  }
});
