import type { Page, Route } from "@playwright/test";
import {
  button,
  card,
  download,
  expect,
  expectMana,
  gameClock,
  logLines,
  openLine,
  PHONE,
  test,
  WREN,
} from "./screens";

/** Copies the link, and reads it back by pasting it into the chat box. */
async function copiedLink(page: Page): Promise<string> {
  await button(page, "Copy a link to this moment").click();
  await button(page, "Back to live").click();
  const chat = page.getByRole("textbox", { name: "Say something" });
  await chat.press("ControlOrMeta+V");
  return chat.inputValue();
}

test("a replay steps, scrubs and plays while the live table goes on", async ({ table, visit }) => {
  await table.send(WREN);
  await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  await table.send({ type: "add-character", character: "abbot", name: "Abbot", hp: 40, visibility: "hidden" });
  await table.send({ type: "cast", character: "wren", spell: "Web" });
  const page = await visit(table.link(table.keys.watch), PHONE);
  // Every page ends early, as a large party's do.
  await page.route("**/history?*", (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/limit=\d+/, "limit=1"),
    }),
  );
  await button(page, "Replay").tap();
  await expectMana(page, 62);
  for (const mana of [71, 85]) {
    await button(page, "Step back").tap();
    await expectMana(page, mana);
  }

  await table.send({ type: "advance", minutes: 90 });
  await page.getByRole("slider", { name: "Moment" }).press("Home");
  await expect(card(page, "Wren")).toBeHidden();
  await page.getByRole("radio", { name: "16×" }).tap();
  await button(page, "Play").tap();
  await expectMana(page, 62);
  await expect(gameClock(page)).toHaveText("Day 1 08:00");
  await expect(page.getByText("Abbot")).toHaveCount(0);

  await button(page, "Back to live").tap();
  await expect(gameClock(page)).toHaveText("Day 1 09:30");
});

test("a long session shows its first moment before it is read, and scrubbing asks for nothing", async ({
  server,
  table,
  visit,
}) => {
  for (let count = 0; count < 520; count++) await table.send({ type: "advance", minutes: 1 });
  const page = await visit("about:blank");
  const held: Route[] = [];
  await page.route(/history\?.*limit=500/, (route) => void held.push(route));
  await page.goto(`${server.url}/t/${table.id}?at=495#${table.keys.watch}`);
  await expect(gameClock(page)).toHaveText("Day 1 16:14");
  await expect.poll(() => held.length).toBe(1);
  await held[0]?.continue();
  await expect(button(page, "Copy a link to this moment")).toBeVisible();
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));

  await page.getByRole("radio", { name: "16×" }).click();
  await button(page, "Play").click();
  await expect(gameClock(page)).toHaveText("Day 1 16:40");
  await page.getByRole("slider", { name: "Moment" }).press("Home");
  await expect(gameClock(page)).toHaveText("Day 1 08:00");
  await page.getByRole("slider", { name: "Moment" }).hover();
  await page.mouse.down();
  await page.mouse.move(1435, 600, { steps: 4 });
  await expect(gameClock(page)).toHaveText("Day 1 16:40");
  await expect(page.getByText("Line 520 of 520")).toBeVisible();
  await page.mouse.up();
  await expect(logLines(page)).toHaveCount(16);
  await page.getByLabel("As it happened").check();
  expect(asked).toEqual([]);
});

test("a replay shows the history that stands, or what happened", async ({ server, table, visit }) => {
  const { seq } = await table.send(WREN);
  await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  await table.send({ type: "rewind", to: seq });
  const web = await table.send({ type: "cast", character: "wren", spell: "Web" });
  await table.send({ type: "damage", character: "wren", amount: 18 });
  await table.send({
    type: "amend",
    entry: web.seq,
    command: { type: "cast", character: "wren", spell: "Magic Missile" },
  });
  const page = await visit(`${server.url}/t/${table.id}?at=${seq}#${table.keys.watch}`);
  await expectMana(page, 85);
  await expect(logLines(page, /Fireball|rewinds|releases Web/)).toHaveCount(0);
  await button(page, "Step forward").click();
  await expect(card(page, "Wren")).toContainText("Magic Missile");
  await button(page, "The next marked moment").click();
  await expect(card(page, "Wren")).toContainText(/Unconscious|Dead/);

  await page.getByLabel("As it happened").check();
  await logLines(page, "releases Fireball").getByRole("button").first().click();
  await expectMana(page, 71);
  await expect(page.getByRole("region", { name: "Pools" })).toContainText("71 / 85 mana");
  for (const mana of [85, 76]) {
    await button(page, "Step forward").click();
    await expectMana(page, mana);
  }
});

test("no secret reaches a player or a spectator by replay, recap, preview or correction", async ({
  server,
  table,
  visit,
}) => {
  const [theo, priya] = [await table.takeSeat("Theo"), await table.takeSeat("Priya")];
  const caster = (spell: string) => [{ ...WREN.casters[0], level: 9, spells: [spell] }];
  await table.send({ ...WREN, owner: theo.seat });
  const first = await table.send({ type: "cast", character: "wren", spell: "Fireball" }, theo.key);
  await table.send({ ...WREN, character: "lurker", name: "Lurker", visibility: "hidden", casters: caster("Haste") });
  await table.send({
    ...WREN,
    character: "envoy",
    name: "Envoy",
    hp: 7717,
    visibility: "masked",
    casters: caster("Slow"),
  });
  const haste = await table.send({ type: "cast", character: "lurker", spell: "Haste" });
  await table.send({ type: "cast", character: "envoy", spell: "Slow" });
  const blow = await table.send({ type: "damage", character: "envoy", amount: 3313 });
  const roll = await table.send({
    type: "roll",
    notation: "1d997",
    label: "Ambush",
    secret: true,
    rolls: { "dm/roll": [883] },
  });
  await table.send({ type: "say", text: "The font is breathing.", to: priya.seat });
  const secrets = [
    /lurker/i,
    /Haste/,
    /\b7717\b/,
    /\b3313\b/,
    /\b2213\b/,
    /Ambush/,
    /\b(d?997|883|881)\b/,
    /breathing/,
  ];

  const readers = [];
  for (const key of [theo.key, table.keys.watch, table.keys.dm]) {
    const page = await visit("about:blank");
    const received: Promise<string>[] = [];
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => received.push(Promise.resolve(`${payload}`))),
    );
    await page.route("**/api/**", async (route) => {
      const response = await route.fetch({ url: route.request().url().replace(server.url, server.directUrl) });
      received.push(response.text());
      await route.fulfill({ response });
    });
    await page.goto(table.link(key));
    await expect(logLines(page, "Envoy").first()).toBeVisible();
    readers.push({ key, page, received });
  }

  await table.send({ type: "amend", entry: roll.seq, rolls: { "dm/roll": [881] } });
  await table.send({ type: "amend", entry: blow.seq, command: { type: "damage", character: "envoy", amount: 2213 } });
  await table.send({ type: "amend", entry: haste.seq, strike: true });
  await table.send({ type: "amend", entry: first.seq, command: { type: "cast", character: "wren", spell: "Web" } });

  const leaks = [];
  for (const { key, page, received } of readers) {
    await expectMana(card(page, "Wren"), 76);
    await page.goto(`${server.url}/t/${table.id}?session=1`);
    const { text } = await download(button(page, "Download as Markdown"));
    await button(page, "Replay this session").click();
    await page.getByLabel("As it happened").check();
    await page.getByRole("slider", { name: "Moment" }).press("End");
    await expect(page.getByRole("region", { name: "Pools" })).toContainText("76 / 85 mana");
    await expect(page.getByRole("region", { name: "Pools" }).getByText("Envoy")).toHaveCount(
      key === table.keys.dm ? 2 : 0,
    );
    const drafts = [
      { type: "rewind", to: first.seq },
      { type: "amend", entry: first.seq, strike: true },
      { type: "cast", character: "wren", spell: "Web" },
    ];
    const previews = await Promise.all(drafts.map((draft) => table.ask("preview", key, draft)));
    const all = [text, JSON.stringify(previews), ...(await Promise.all(received))].join("\n");
    leaks.push(secrets.filter((secret) => secret.test(all)));
  }
  // The DM's browser shows that each secret would have been noticed.
  expect(leaks).toEqual([[], [], secrets]);
});

test("a link to a moment never carries the DM's key or a seat's", async ({ server, table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  const { seq } = await table.send({ type: "cast", character: "wren", spell: "Fireball" });
  await table.send({ type: "cast", character: "wren", spell: "Web" });
  const moment = `${server.url}/t/${table.id}?at=${seq}`;

  const dm = await visit(table.link(table.keys.dm));
  await button(await openLine(dm, "releases Fireball"), "See this moment").click();
  await expectMana(dm, 71);
  await expect(button(card(dm, "Wren"), /Cast|Sleep|More/)).toHaveCount(0);
  const shared = await copiedLink(dm);
  expect(shared).toBe(`${moment}#${table.keys.watch}`);
  await expectMana(await visit(shared), 71);

  const player = await visit(table.link(key));
  await button(await openLine(player, "releases Fireball"), "See this moment").click();
  expect(await copiedLink(player)).toBe(moment);
  await player.goto(moment);
  await expectMana(player, 71);
});
