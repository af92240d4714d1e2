import { castFirstSpell, PHONE } from "../bench/src/first-cast";
import { seatParty } from "../bench/src/party";
import { expect, test } from "./support/fixtures";

test.use(PHONE);

test("a phone fetches at most 250 kB of gzipped JavaScript up to its first cast", async ({ page, table }) => {
  const [key] = await seatParty(table);
  expect(await castFirstSpell(page, table.link(key))).toBeLessThanOrEqual(250_000);
});
