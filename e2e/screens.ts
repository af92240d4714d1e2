import { readFile } from "node:fs/promises";
import type { Draft } from "@dweomer/events";
import type { BrowserContext, BrowserContextOptions, Locator, Page } from "@playwright/test";
import { test as base, expect } from "./support/fixtures";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1440, height: 900 } };

/** A 7th-level wizard with 85 mana. Fireball costs her 14. */
export const WREN = {
  type: "add-character",
  character: "wren",
  name: "Wren",
  hp: 18,
  abilities: { con: 12, int: 15 },
  visibility: "open",
  casters: [{ class: "wizard", level: 7, system: "mana-strain", spells: ["Fireball", "Web", "Magic Missile"] }],
} satisfies Draft;

/** `visit` opens a link on a device of its own. An error thrown in any page fails the test. */
export const test = base.extend<{ visit(link: string, device?: BrowserContextOptions): Promise<Page> }>({
  async visit({ browser }, use) {
    const devices: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async (link, options = LAPTOP) => {
      const device = await browser.newContext(options);
      devices.push(device);
      const page = await device.newPage();
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(link);
      return page;
    });
    await Promise.all(devices.map((device) => device.close()));
    expect(errors).toEqual([]);
  },
});

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** A button that has the answer to its last command. Its label can change a moment before that comes. */
export function ready(within: Page | Locator, name: string): Locator {
  return button(within, name).and(within.locator(":not([aria-busy])"));
}

export function card(page: Page, name: string): Locator {
  return page.getByRole("article", { name });
}

/** The rows of a fight, each as "count name standing". */
export function expectOrder(page: Page, rows: string[]): Promise<void> {
  const all = page
    .getByRole("region", { name: "Combat" })
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading") });
  return expect.poll(() => all.evaluateAll((items) => items.map((item) => item.ariaLabel))).toEqual(rows);
}

/** One row of a fight, by "count name standing". */
export function fightRow(page: Page, name: string | RegExp): Locator {
  return page.getByRole("listitem", { name, exact: true });
}

/** An undo or a correction quotes the line that it is about. */
const QUOTING = /(undoes|redoes|corrects|strikes|brings back|correction of) “/;

function allLines(page: Page, text?: string | RegExp): Locator {
  return page.getByRole("region", { name: "Log" }).getByRole("listitem").filter({ hasText: text });
}

export function logLines(page: Page, text?: string | RegExp): Locator {
  return allLines(page, text).filter({ hasNotText: text && QUOTING });
}

export function notices(page: Page, text?: string | RegExp): Locator {
  return allLines(page, text).filter({ hasText: QUOTING });
}

export async function openLine(page: Page, text: string | RegExp): Promise<Locator> {
  const line = logLines(page, text);
  await line.getByRole("button", { expanded: false }).click();
  return line;
}

export function gameClock(page: Page): Locator {
  return page.getByRole("timer", { name: "Game clock" });
}

export function expectMana(within: Page | Locator, mana: number): Promise<void> {
  return expect(within.getByRole("meter", { name: "Mana" })).toHaveAttribute("aria-valuenow", String(mana));
}

export function expectPool(within: Page | Locator, name: string, text: string | RegExp): Promise<void> {
  return expect(within.getByRole("meter", { name })).toHaveAttribute("aria-valuetext", text);
}

export async function expectChange(preview: Locator, what: string, before: number, after: number): Promise<void> {
  await expect(preview.getByRole("meter", { name: `${what} before` })).toHaveAttribute("aria-valuenow", `${before}`);
  await expect(preview.getByRole("meter", { name: `${what} after` })).toHaveAttribute("aria-valuenow", `${after}`);
}

/** Gives the text of the file that the button downloads. */
export async function download(from: Locator): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([from.page().waitForEvent("download"), from.click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}
