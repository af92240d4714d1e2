import { castFirstSpell, PHONE } from "../bench/src/first-cast";
import { seatParty } from "../bench/src/party";
import { expect, test } from "./support/fixtures";

test.use(PHONE);

test("a phone fetches at most 250 kB of gzipped JavaScript up to its first cast", async ({ page, table }) => {
  // Five seconds on, a phone fetches the rest of its screen. However slow this machine is, the cast must come first.
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    Object.assign(window, { setTimeout: (then: () => void, ms = 0) => (ms < 5_000 ? wait(then, ms) : 0) });
  });
  const [key] = await seatParty(table);
  expect(await castFirstSpell(page, table.link(key))).toBeLessThanOrEqual(250_000);
});
