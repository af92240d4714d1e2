import { randomUUID } from "node:crypto";
import type { Draft, KeyRing, OpenedTable, View } from "@dweomer/events";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { startServer } from "../e2e/support/server";
import { findChromium } from "./chromium.mjs";

// Makes the README's picture from the built app: `npm run screenshot`.

const PICTURE = "docs/screenshot.png";
const CASTERS = ["valniss", "orla", "hesper", "pell", "tamsin", "dunstan"];

/** Carries the sample table on into a fight. */
const MOVES: Draft[] = [
  { type: "adjust", character: "valniss", hp: 25, burned: 5, pools: { mana: 25, strain: 11 } },
  { type: "start-combat", characters: CASTERS },
  { type: "activate", character: "valniss", spell: "Antimagic Shell", push: true },
  { type: "activate", character: "orla", spell: "Ice Storm" },
  { type: "roll-initiative", rolls: { "party/initiative": [3] } },
  { type: "end-turn", characters: CASTERS.slice(2) },
  { type: "damage", character: "orla", amount: 6 },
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
  await page.getByRole("button", { name: /^Release/ }).waitFor();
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
  const { valniss } = (await ask<View>(`${table}/view`, keys.dm)).characters;
  const { seats } = await ask<KeyRing>(`${table}/keys`, keys.dm);
  const seatKey = seats[(valniss && "owner" in valniss && valniss.owner) || ""] ?? "";

  const phone = await visit(table, seatKey, { viewport: { width: 390, height: 1000 }, isMobile: true, hasTouch: true });
  await phone.getByRole("button", { name: "Dismiss" }).click();
  const laptop = await visit(table, keys.dm, { viewport: { width: 1440, height: 1000 } });
  const both = await browser.newPage({ viewport: { width: 1858, height: 1002 } });
  await both.setContent(
    `<body style="margin: 0; display: flex; gap: 24px">${await framed(laptop)}${await framed(phone)}`,
  );
  await both.screenshot({ path: PICTURE, omitBackground: true });
  console.log(`Wrote ${PICTURE}.`);
} finally {
  await browser.close();
  await server.remove();
}
