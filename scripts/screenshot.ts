import { randomUUID } from "node:crypto";
import type { Draft, KeyRing, OpenedTable, View } from "@dweomer/events";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { CRYPT_GUARD } from "../apps/server/src/sample/foes";
import { startServer } from "../e2e/support/server";
import { findChromium } from "./chromium.mjs";

// Makes the README's picture from the built app: `npm run screenshot`.

const PICTURE = "docs/screenshot.png";
const CASTERS = ["valniss", "orla", "hesper", "pell", "tamsin", "dunstan"];

const GNOLLS = Array.from({ length: 8 }, (_, place) => `crypt-1-${place + 1}`);
const ABBOT = "crypt-2-1";

/** Carries the sample table on into its prepared fight. */
const MOVES: Draft[] = [
  { type: "adjust", character: "valniss", hp: 25, burned: 5, pools: { mana: 90, strain: 11 } },
  { type: "start-encounter", prefix: "crypt", foes: CRYPT_GUARD, characters: CASTERS },
  { type: "declare", characters: GNOLLS, action: { name: "Broad sword" } },
  { type: "declare", characters: ["hesper", "dunstan"], action: { name: "Mace" } },
  { type: "activate", character: "valniss", spell: "Fireball", targets: [...GNOLLS.slice(2, 6), ABBOT] },
  { type: "activate", character: "orla", spell: "Ice Storm" },
  { type: "activate", character: ABBOT, spell: "Hold Person", targets: ["dunstan"] },
  { type: "roll-initiative", rolls: { "party/initiative": [3], "foes/initiative": [8] } },
  { type: "damage", character: "crypt-1-1", amount: 16 },
  { type: "end-turn", characters: CASTERS.slice(2) },
  {
    type: "release",
    character: "valniss",
    spellDice: "roll",
    rolls: { "valniss/spell": [2, 1, 4, 3, 1, 2, 6, 1, 3, 3] },
  },
];

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });

async function ask<Answer>(path: string, key: string, body?: object): Promise<Answer> {
  const headers = { authorization: `Bearer ${key}`, ...(body && { "content-type": "application/json" }) };
  const response = await fetch(`${server.directUrl}/api/tables/${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

async function visit(table: string, key: string, device: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  await page.goto(`${server.directUrl}/t/${table}#${key}`);
  await page
    .getByText(/^Deal the damage|You are next/)
    .first()
    .waitFor();
  await page.waitForLoadState("networkidle");
  return page;
}

async function framed(page: Page): Promise<string> {
  const picture = (await page.screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${picture}" style="border: 1px solid #85735d; border-radius: 14px">`;
}

try {
  const { table, keys } = await ask<OpenedTable>("sample", server.hostKey, {});
  for (const move of MOVES) await ask(`${table}/commands`, keys.dm, { id: randomUUID(), ...move });
  const { orla } = (await ask<View>(`${table}/view`, keys.dm)).characters;
  const { seats } = await ask<KeyRing>(`${table}/keys`, keys.dm);
  const seatKey = seats[(orla && "owner" in orla && orla.owner) || ""] ?? "";

  const phone = await visit(table, seatKey, { viewport: { width: 390, height: 900 }, isMobile: true, hasTouch: true });
  const laptop = await visit(table, keys.dm, { viewport: { width: 1440, height: 900 } });
  await laptop.getByRole("checkbox", { name: /Abbot saves/ }).check();
  await laptop.waitForLoadState("networkidle");
  const both = await browser.newPage({ viewport: { width: 1858, height: 902 } });
  await both.setContent(
    `<body style="margin: 0; display: flex; gap: 24px">${await framed(laptop)}${await framed(phone)}`,
  );
  await both.screenshot({ path: PICTURE, omitBackground: true });
  console.log(`Wrote ${PICTURE}.`);
} finally {
  await browser.close();
  await server.remove();
}
