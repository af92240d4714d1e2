import type { Locator, Page } from "@playwright/test";
import { button, download, expect, PHONE, test, WREN } from "./screens";

function figures(page: Page): Locator {
  return page.getByRole("list", { name: "Spell levels" }).getByRole("listitem");
}

/** The chart is played only once it is scrolled to. */
async function openChart(page: Page): Promise<void> {
  await expect(page.getByRole("dialog").getByRole("article")).toBeVisible();
  await page.getByRole("region", { name: "Balance" }).scrollIntoViewIfNeeded();
}

test("a system's page charts it by the table's rules, against other systems, and by keyboard", async ({
  table,
  visit,
}) => {
  const page = await visit(table.link(table.keys.watch).replace("#", "?dialog=rules&chapter=points-5e#"));
  await openChart(page);
  await expect(page.getByText(/ standard slots at .*\.$/)).toBeVisible();
  await page.getByRole("slider", { name: "Caster level" }).press("ArrowLeft");
  await expect(page.getByRole("table", { name: "At level 4" })).toContainText("A full night gives back100%");
  await expect(figures(page).last()).toHaveText("Standard slots 7");
  await table.send({ type: "set-options", options: { edition: "bx" } });
  await expect(figures(page).last()).toHaveText("Standard slots 6");

  await page.getByLabel("Compare with").selectOption("Slots and blanks");
  await page.getByLabel("And with").selectOption("Spell slots");
  await expect(figures(page)).toHaveCount(4);
  const { name, text } = await download(button(page, "Download as CSV"));
  expect(name).toBe("balance.csv");
  expect(text.trimEnd().split("\r\n")).toHaveLength(1 + 3 * 20);
});

test("a rough chart shows while the rest is played, and stopping hangs up", async ({ table, visit }) => {
  const page = await visit(table.link(table.keys.dm).replace("#", "?dialog=rules&chapter=spirit#"));
  // Its caster is hardly ever in the same state twice, so no machine finishes it first.
  const system = {
    version: 1,
    id: "endless",
    name: "Endless",
    classes: [{ name: "wizard", list: "wizard", knows: "book", highestLevel: "1" }],
    pools: [{ name: "points", max: "9000" }],
    release: [{ do: "lose", what: "points", amount: "d100" }],
  };
  await page.route("**/balance", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), system, class: "wizard", runs: 2_000 } }),
  );
  await openChart(page);
  await expect(figures(page).first()).toHaveText(/Endless \d/);
  await expect(page.getByRole("progressbar", { name: "Played" })).toBeVisible();
  const hungUp = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/balance"));
  await button(page, "Stop").click();
  await hungUp;
  await expect(page.getByText(/^Stopped at \d+%/)).toBeVisible();
  await expect(figures(page).first()).toHaveText(/Endless \d/);
});

test("the editor's chart moves with a cost, and a session is replayed under the draft", async ({ table, visit }) => {
  await table.send(WREN);
  for (const spell of ["Fireball", "Fireball", "Web"]) await table.send({ type: "cast", character: "wren", spell });
  const page = await visit(table.link(table.keys.dm).replace("#", "?write=fatigue#"));
  const chart = page.getByRole("region", { name: "Spell levels cast in a day" });
  await expect(chart).toContainText("Played 200 days at each level.");
  const before = await figures(page).first().innerText();
  const line = chart.getByRole("slider").locator("path").last();
  const drawn = await line.getAttribute("d");

  await page.getByRole("combobox", { name: "Cost", exact: true }).fill("4 * spell.level");
  await expect(figures(page).first()).not.toHaveText(before, { useInnerText: true });
  await expect(chart).toContainText("falls behind from level 3");
  await expect(line).not.toHaveAttribute("d", drawn ?? "");

  await button(page, "What if we had played this?").click();
  await expect(page.getByRole("list", { name: "Spells that went off" })).toContainText("2 of 3");
});

test("a player asks what if of last session", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Ann");
  await table.send({ ...WREN, owner: seat });
  await table.send({ ...WREN, character: "moss", name: "Moss" });
  for (const spell of ["Fireball", "Fireball", "Fireball", "Web"])
    await table.send({ type: "cast", character: "wren", spell });
  await table.send({ type: "begin-session" });
  const { seq } = await table.view();

  const page = await visit(table.link(key), PHONE);
  await button(page, /^Live/).click();
  await button(page, "What if").click();
  await expect(page.getByText("Wren attempted no spell in this session.")).toBeVisible();
  await expect(page.getByLabel("Caster").getByRole("option")).toHaveText(["Wren"]);
  await page.getByLabel("In", { exact: true }).selectOption("Session 1");
  await page.getByLabel("Under").selectOption("Spell points");
  await expect(page.getByRole("list", { name: "Spells that went off" }).getByRole("listitem")).toHaveText([
    /Mana and strain4 of 4/,
    /Spell points3 of 4/,
  ]);
  await expect(page.getByRole("list", { name: "Would have been refused or lost" })).toHaveText(
    /Fireball.*That costs 12 mana/,
  );
  await expect(page.getByText("They push only where they really did.")).toBeVisible();
  const moment = page.getByRole("slider", { name: "Moment" });
  await moment.press("Home");
  await expect(moment).toHaveAttribute("aria-valuetext", /As played: Mana 100%, What if: Mana 100%/);
  expect((await download(button(page, "Download as CSV"))).text).toContain("That costs 12 mana");

  await button(page, "Back to live").click();
  await expect(page.getByRole("heading", { name: "What if" })).toBeHidden();
  expect((await table.view()).seq).toBe(seq);
});
