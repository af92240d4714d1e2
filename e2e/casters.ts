import type { NewCaster } from "@dweomer/events";
import type { Locator, Page } from "@playwright/test";
import { button } from "./screens";
import { expect, type LinkedTable } from "./support/fixtures";

const BOOK = ["Magic Missile", "Web", "Fireball", "Ice Storm"];
export const CASTERS = {
  Valniss: { class: "wizard", level: 12, system: "mana-strain", spells: BOOK },
  Orla: { class: "wizard", level: 10, system: "spell-points", spells: BOOK },
  Hesper: { class: "priest", level: 9, system: "blanks", prepared: ["Bless", "Command", 1, "Aid", 2, 2, "Prayer", 3] },
  Pell: { class: "mystic", level: 4, system: "spirit", spells: ["Candle Thumb", "Clean Slate"] },
  Tamsin: { class: "wizard", level: 7, system: "mana-check", spells: BOOK },
  Ysolde: { class: "wizard", level: 7, system: "slots", spells: BOOK, prepared: ["Magic Missile", "Web", "Web"] },
} satisfies Record<string, NewCaster>;
export type Name = keyof typeof CASTERS;

export const slots = (within: Page | Locator, name: string) => within.getByRole("img", { name });

export async function add(table: LinkedTable, name: Name, owner?: string) {
  const abilities = { int: 18, wis: 16, con: 12 };
  const casters = [CASTERS[name]];
  const sheet = { name, hp: 30, coins: 5_000, abilities, casters };
  await table.send({ type: "add-character", character: name, ...sheet, owner, visibility: "open" });
}

export async function play(page: Page, table: LinkedTable, name: Name) {
  const { seat, key } = await table.takeSeat("Theo");
  await add(table, name, seat);
  await page.goto(table.link(key));
}

/** Opens one of the sheet's forms from a player's screen, or from a card. */
export async function openForm(page: Page, title: string, from = button(page, "Study")) {
  await from.click();
  if (title.startsWith("Give")) await page.getByRole("menuitem", { name: "Magic items" }).click();
  await page.getByRole("menuitem", { name: title }).click();
  return page.getByRole("dialog", { name: title });
}

export async function submit(form: Locator, words: string) {
  await button(form, words).click();
  await expect(form).toBeHidden();
}
