import { gzipSync } from "node:zlib";
import { expect, type Locator, type Page, type Response } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Opens the first player's link and casts. Returns the gzipped bytes of the scripts fetched or inlined until then. */
export async function castFirstSpell(
  page: Page,
  link: string,
  tap: (button: Locator) => Promise<void> = (button) => button.tap(),
): Promise<number> {
  const fetched: Promise<Buffer>[] = [];
  const keep = (response: Response): void => {
    if (new URL(response.url()).pathname.endsWith(".js")) fetched.push(response.body());
  };
  page.on("response", keep);
  await page.goto(link);
  await tap(page.getByRole("button", { name: /^Lightning Bolt/ }));
  await tap(page.getByRole("button", { name: /^Cast leaves/ }));
  await expect(page.getByText(/^Released · /)).toBeVisible({ timeout: 30_000 });
  page.off("response", keep);
  const inline = await page.locator("script:not([src])").allTextContents();
  if (fetched.length === 0) throw new Error("No script was seen to be fetched.");
  return [inline.join(""), ...(await Promise.all(fetched))].reduce((sum, script) => sum + gzipSync(script).length, 0);
}
