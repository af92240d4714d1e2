import type { Page } from "@playwright/test";
import { fightAtTheFord, INITIATIVE } from "./ford";
import { button, card, expect, expectOrder, expectPool, fightRow, logLines, PHONE, ready, test, WREN } from "./screens";
import type { LinkedTable } from "./support/fixtures";

const ROWS = ["Quill", "Wren", "Ilvane", "Vashtor", "Serelith", "Odran", "Gnoll ×8", "Flind", "Brannoch"];

const cell = (page: Page, name: string) => button(page, new RegExp(`^${name}, `));

/** Plays on until Ilvane's Fireball is due. Gives the player's key. */
async function untilTheFireball(table: LinkedTable) {
  const key = await fightAtTheFord(table);
  await table.send(INITIATIVE);
  await table.send({ type: "end-turn", characters: ["quill"] });
  await table.send({ type: "release", character: "wren" });
  return key;
}

test("seven characters and two groups fit a laptop, with a spell being dealt", async ({ table, visit }) => {
  await untilTheFireball(table);
  await table.send({ type: "add-effect", character: "brannoch", name: "Held", duration: "9 rounds", stops: true });
  await table.send({ type: "add-effect", character: "brannoch", name: "Hasted", duration: "6 rounds" });
  await table.send({ type: "add-monsters", character: "imp", name: "Imp", hp: 4 });
  await table.send({ type: "leave-combat", characters: ["imp-1"] });
  const dm = await visit(table.link(table.keys.dm));
  await button(card(dm, "Ilvane"), "Release").click();
  await expect(button(card(dm, "Ilvane"), "Deal the damage")).toBeEnabled();
  await expect(card(dm, "Ilvane").getByRole("status")).toContainText("Stinking Cloud");
  await expect(card(dm, "Gnoll ×8")).toContainText("3 Fireball targets");
  await expect(card(dm, "Brannoch")).toContainText(/Cannot act\s*Held/);
  await expect(dm.getByRole("article")).toHaveCount(ROWS.length);
  for (const name of ROWS) await expect(card(dm, name)).toBeInViewport({ ratio: 0.99 });
});

test("a round is played by keyboard, from one gold button to the next", async ({ table, visit }) => {
  await fightAtTheFord(table);
  await table.send({ type: "cancel", character: "ilvane" });
  await table.send(INITIATIVE);
  const dm = await visit(table.link(table.keys.dm));
  await button(card(dm, "Ilvane"), "Done").focus();
  for (const [name, step] of [
    ["Quill", "Done"],
    ["Wren", "Release"],
    ["Vashtor", "Release"],
  ] as const) {
    await dm.keyboard.press("Enter");
    await expect(button(card(dm, name), step)).toBeFocused();
  }

  await cell(dm, "Gnoll 8").press("Space");
  await dm.keyboard.press("Tab");
  await dm.keyboard.type("4\n");
  await expect(cell(dm, "Gnoll 8")).toHaveAccessibleName("Gnoll 8, 7 of 11 hit points");
});

test("on a phone, the DM hits some of a group, heals, and reaches a whole card", async ({ table, visit }) => {
  await untilTheFireball(table);
  const dm = await visit(table.link(table.keys.dm), PHONE);
  await dm.getByLabel("Damage to Gnoll ×8").fill("11");
  await expect(button(dm, "Damage")).toBeDisabled();
  await dm.getByLabel("Damage to Gnoll ×8").clear();
  for (const name of ["Gnoll 2", "Gnoll 5"]) await cell(dm, name).tap();
  await dm.getByLabel("Damage to Gnoll ×8").fill("11");
  await button(dm, "Damage").tap();
  await expect(card(dm, "Gnoll ×8")).toContainText("6 alive");
  await expect(dm.getByRole("img", { name: "Gnoll 5, dead" })).toBeVisible();

  await table.send({ type: "damage", character: "quill", amount: 9 });
  await dm.getByLabel("Damage to Quill").fill("4");
  await button(dm, "Heal").tap();
  await expectPool(card(dm, "Quill"), "Hit points", "24 of 29");

  await button(dm, "More about Odran").tap();
  await button(fightRow(dm, "8 Odran"), "Interrupt").tap();
  await expect(fightRow(dm, "8 Odran interrupted")).toBeVisible();
  expect(await dm.getByRole("list", { name: "Order" }).evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});

test("the television has the whole fight, and none of the enemy's numbers", async ({ table, visit }) => {
  await untilTheFireball(table);
  await table.send({ type: "damage", character: "gnoll-1", amount: 11 });
  const television = await visit(table.link(table.keys.watch), { viewport: { width: 1920, height: 1080 } });
  await expectOrder(television, [
    "3 Quill done",
    "4 Wren done",
    "5 Ilvane now",
    "7 Serelith",
    "8 Odran",
    "9 Gnoll ×8",
    "11 Flind",
    "12 Brannoch",
    "Vashtor",
  ]);
  for (const name of ROWS) await expect(card(television, name)).toBeInViewport({ ratio: 0.99 });
  await expect(card(television, "Vashtor")).toHaveText(/^Vashtor\s*A spell\s*(Fireball target)?$/);
  await expect(television.getByRole("img", { name: "Gnoll 2", exact: true })).toBeVisible();
  await expect(logLines(television, "Initiative")).toContainText(
    "Initiative is rolled: 2 for the party and 4 for the enemy.",
  );
  await expect(logLines(television, "done for the round")).toHaveCount(0);
  await expect(logLines(television).last()).toHaveText("Gnoll 1 dies.");
});

test("a player's phone gives each of many long names one line of the order", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  const characters = Array.from({ length: 12 }, (_, place) => `knight-${place}`);
  for (const [place, character] of characters.entries()) {
    const name = `Sir ${place} of the Long Road to the Far Marches`;
    await table.send({
      type: "add-character",
      character,
      name,
      hp: 9,
      visibility: "open",
      owner: place ? undefined : seat,
    });
  }
  await table.send({ type: "start-combat", characters });
  await table.send({ type: "roll-initiative" });
  const phone = await visit(table.link(key), PHONE);
  const stops = phone.getByRole("list", { name: "Order" }).getByRole("listitem");
  await expect(stops).toHaveCount(12);
  const spilling = await stops.evaluateAll((all) =>
    all.filter((stop) => stop.scrollHeight > stop.clientHeight || stop.getBoundingClientRect().right > innerWidth),
  );
  expect(spilling).toEqual([]);
});

test("a player's turn waits until the spell before it is dealt, which is then previewed no more", async ({
  table,
  visit,
}) => {
  await fightAtTheFord(table);
  const { seat, key } = await table.takeSeat("Kit");
  await table.send({
    type: "add-character",
    character: "pell",
    name: "Pell",
    hp: 9,
    owner: seat,
    profile: { speed: 4 },
  });
  await table.send({ type: "join-combat", characters: ["pell"] });
  await table.send(INITIATIVE);
  await table.send({ type: "end-turn", characters: ["quill"] });
  await table.send({ type: "release", character: "wren" });
  const [dm, kit] = [await visit(table.link(table.keys.dm)), await visit(table.link(key), PHONE)];
  await button(card(dm, "Ilvane"), "Release").click();
  await expect(kit.getByText("You are next, after Fireball.")).toBeVisible();
  await expect(button(kit, "Done")).toHaveCount(0);

  await expect(card(dm, "Ilvane").getByRole("status")).toContainText("Stinking Cloud");
  const asked: (string | null)[] = [];
  dm.on("request", (request) => request.url().endsWith("/preview") && asked.push(request.postData()));
  await button(dm, "Skip").click();
  await expect(kit.getByText("It is your turn.")).toBeVisible();
  await expect(button(card(dm, "Vashtor"), "Release")).toBeVisible();
  expect(asked.join()).not.toContain("resolve-spell");
});

test("with a roll for each character, a group keeps one row and acts a few at a time", async ({ table, visit }) => {
  await table.send({ type: "set-options", options: { initiative: "character" } });
  await table.send(WREN);
  await table.send({ type: "start-combat", characters: ["wren"] });
  await table.send({ type: "add-monsters", character: "orc", name: "Orc", hp: 5, count: 4 });
  const faces = { wren: 5, "orc-1": 2, "orc-2": 7, "orc-3": 2, "orc-4": 3 };
  const rolls = Object.fromEntries(Object.entries(faces).map(([who, face]) => [`${who}/initiative`, [face]]));
  await table.send({ type: "roll-initiative", rolls });
  const dm = await visit(table.link(table.keys.dm));
  await expectOrder(dm, ["2 Orc ×4 now", "5 Wren"]);
  await expect(card(dm, "Orc ×4")).toContainText(/Numbers 1 and 3\s*Others on 3, 7/);
  await button(dm, "Next: Orc ×4").click();
  await expectOrder(dm, ["3 Orc ×4 now", "5 Wren"]);
  await ready(dm, "Next: Wren").click();
  await expectOrder(dm, ["5 Wren now", "7 Orc ×4"]);
});

test("a replay shows a sheet's figures, and the spell that was being dealt", async ({ table, visit }) => {
  await untilTheFireball(table);
  await table.send({ type: "release", character: "ilvane" });
  await table.send({ type: "end-combat" });
  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "Replay").click();
  await expect(button(dm, "Step back")).toBeVisible();
  await expect(card(dm, "Serelith").getByText("Lay on hands 14/14")).toBeVisible();
  await button(dm, "Step back").click();
  await expect(card(dm, "Ilvane")).toContainText(/now.*Fireball/);
  await expect(card(dm, "Gnoll ×8")).toContainText("3 Fireball targets");
});
