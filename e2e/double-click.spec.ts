import type { TableList } from "@dweomer/events";
import { HOUR } from "@dweomer/events/clock";
import type { Locator } from "@playwright/test";
import { button, expect, test } from "./screens";

/** The second click comes only after the first has had its effect, as it does with a quick server. */
async function clickTwice(target: Locator, firstDone: () => Promise<unknown>) {
  const page = target.page();
  // Holding the page's timers keeps the two clicks a double click, however slow the machine.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    Object.assign(window, { setTimeout: (then: () => void, ms = 0) => wait(then, ms < 100 ? ms : ms + 5_000) });
  });
  await target.click();
  await firstDone();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a double click on a spell's bin removes one spell", async ({ table, visit }) => {
  const spells = ["Ash Cloak", "Bell Ward", "Cinder Step"].map((name) => ({ name, list: "wizard" as const, level: 1 }));
  await table.send({ type: "add-spells", spells });
  const page = await visit(table.link(table.keys.dm));
  await button(page, "Table menu").click();
  await page.getByRole("menuitem", { name: "Spell lists" }).click();
  await page.getByRole("tab", { name: "Your spells" }).click();
  const own = page.getByRole("list", { name: "own spells" }).getByRole("listitem");
  await clickTwice(button(page, /^Remove Ash Cloak/), () => expect(own).toHaveCount(2));
  await button(page, "Put back").click();
  await expect(own).toHaveCount(3);
});

test("a double click passes one hour, and adds two dice to the tray", async ({ table, visit }) => {
  const page = await visit(table.link(table.keys.dm));
  const { clock } = await table.view();
  await clickTwice(button(page, "+ Hour"), () => expect(page.getByText(/1 hour passes/).first()).toBeVisible());
  await button(page, "Dice tray").click();
  await button(page, "Add a d6").dblclick();
  await expect(page.getByRole("textbox", { name: "Dice" })).toHaveValue("2d6");
  expect((await table.view()).clock).toBe(clock + HOUR);
});

test("the sample table opens once, however often it is clicked while its page loads", async ({ page, server }) => {
  await page.goto(`/#host=${server.hostKey}`);
  const count = async () => {
    const listed = await fetch(`${server.directUrl}/api/tables`, {
      headers: { authorization: `Bearer ${server.hostKey}` },
    });
    return ((await listed.json()) as TableList).tables.length;
  };
  const before = await count();
  // No content leaves the browser on the page, as a slow load does.
  await page.route("**/t/*", (route) => route.fulfill({ status: 204 }));
  const leaving = page.waitForRequest("**/t/*");
  const sample = button(page, /sample table|Playing its session/);
  await sample.click();
  await leaving;
  await sample.click();
  await expect(sample).toHaveAttribute("aria-busy", "true");
  await page.reload();
  expect(await count()).toBe(before + 1);
});
