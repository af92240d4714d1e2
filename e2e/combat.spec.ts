import type { Page } from "@playwright/test";
import {
  button,
  card,
  expect,
  expectMana,
  expectOrder,
  fightRow,
  LAPTOP,
  logLines,
  openLine,
  PHONE,
  test,
  WREN,
} from "./screens";
import type { LinkedTable } from "./support/fixtures";

const MARKUP = "<img src=x onerror=alert(1)>";
const strip = (page: Page) => page.getByRole("region", { name: "Combat" });
const next = (page: Page) => button(page, /^Next/);

/** Seats Wren, a wizard, and Bram, who casts nothing. Gives their players' links. */
async function seatParty(table: LinkedTable) {
  const [theo, kit] = [await table.takeSeat("Theo"), await table.takeSeat("Kit")];
  const spells = ["Fireball", "Web", "Shield", "Identify"];
  await table.send({ ...WREN, owner: theo.seat, casters: [{ ...WREN.casters[0], spells }] });
  await table.send({ type: "add-character", character: "bram", name: "Bram", hp: 30, owner: kit.seat });
  return { theo: table.link(theo.key), kit: table.link(kit.key) };
}

async function ambush(table: LinkedTable) {
  await table.send({ type: "start-combat", characters: ["wren", "bram"] });
  await table.send({ type: "add-monsters", character: "orc", name: "Orc", hp: 6, count: 3 });
}

function rollInitiative(table: LinkedTable, party: number, foes: number) {
  return table.send({ type: "roll-initiative", rolls: { "party/initiative": [party], "foes/initiative": [foes] } });
}

async function typeFace(page: Page, label: RegExp, face: number) {
  await page.getByRole("dialog").getByLabel(label).fill(String(face));
  await button(page, `I rolled ${face}`).click();
}

async function choose(page: Page, item: string) {
  await button(page, "More for the fight").click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function damage(page: Page, name: string, amount: number) {
  await page.getByLabel(`Damage to ${name}`).fill(String(amount));
  return { simultaneous: page.getByLabel("Simultaneous"), deal: () => button(page, "Damage").click() };
}

test("a fight starts in two taps, and its replay shows the order without the controls", async ({ table, visit }) => {
  await seatParty(table);
  await table.send({ type: "add-monsters", character: "orc", name: "Orc", hp: 6, visibility: "open" });
  const dm = await visit(table.link(table.keys.dm));
  await button(dm, "Start a fight").click();
  await button(dm, "Start the fight").click();
  await expect(button(dm, "Roll initiative")).toBeVisible();

  const { seq } = await rollInitiative(table, 5, 2);
  await table.send({ type: "end-combat" });
  const replay = await visit(table.link(table.keys.dm).replace("#", `?at=${seq}#`));
  await expectOrder(replay, ["2 Orc now", "5 Bram", "5 Wren"]);
  await expect(strip(replay).getByRole("button")).toHaveCount(0);
});

test("a round with real dice is declared, rolled and played in order", async ({ openTable, visit }) => {
  const table = await openTable({ options: { dice: "physical" } });
  const links = await seatParty(table);
  await ambush(table);
  const [dm, theo, kit] = [
    await visit(table.link(table.keys.dm)),
    await visit(links.theo, PHONE),
    await visit(links.kit, PHONE),
  ];

  await expect(theo.getByText("Declare a spell before initiative.")).toBeVisible();
  await expect(kit.getByText("What will you do?")).toBeVisible();
  await button(theo, /^Fireball/).tap();
  await expect(button(theo, /^Cast/)).toHaveCount(0);
  await button(theo, /^Declare/).tap();
  await expectOrder(dm, ["Bram", "Wren declared", "Orc ×3"]);

  await button(dm, "Roll initiative").click();
  await typeFace(dm, /party/i, 2);
  await typeFace(dm, /enemy/i, 4);
  await expectOrder(dm, ["2 Bram now", "4 Orc ×3", "5 Wren"]);
  await expect(theo.getByText("You act on 5.")).toBeVisible();
  await expect(button(theo, "Wait for your moment")).toBeDisabled();

  await button(kit, "Done").tap();
  await expectOrder(dm, ["2 Bram done", "4 Orc ×3 now", "5 Wren"]);
  await next(dm).click();
  await expect(theo.getByText("It is your turn.")).toBeVisible();
  await button(theo, "Release").tap();
  await expectMana(theo, 71);
  await expect(button(theo, "Roll 7d6 for Fireball")).toBeVisible();
  await button(dm, "Skip").click();
  await button(theo, /^Web/).tap();
  await expect(theo.getByText("Declare it next round.")).toBeVisible();

  await expect(next(dm)).toBeHidden();
  await button(dm, "End round").click();
  await expect(kit.getByText("Round 2", { exact: true })).toBeVisible();
});

test("a blow breaks a casting unless it falls on the same count", async ({ table, visit }) => {
  await seatParty(table);
  await ambush(table);
  await table.send({ type: "activate", character: "wren", spell: "Fireball" });
  await rollInitiative(table, 1, 4);
  const dm = await visit(table.link(table.keys.dm));
  await next(dm).click();
  await expectOrder(dm, ["1 Bram done", "4 Wren now", "4 Orc ×3 now"]);
  const first = await damage(dm, "Wren", 2);
  await expect(first.simultaneous).toBeChecked();
  await first.deal();
  await expect(card(dm, "Wren").getByRole("meter", { name: "Hit points" })).toHaveAttribute("aria-valuenow", "16");
  await expect(button(dm, "Release")).toBeVisible();

  await table.send({ type: "end-round" });
  await rollInitiative(table, 6, 1);
  await expect(fightRow(dm, "1 Orc ×3 now")).toBeVisible();
  const second = await damage(dm, "Wren", 2);
  await expect(second.simultaneous).not.toBeChecked();
  await second.deal();
  await expect(fightRow(dm, "9 Wren interrupted")).toBeVisible();
});

test("a spell is not passed over without a word, and a roll dealt on its count spares it", async ({ table, visit }) => {
  await seatParty(table);
  await ambush(table);
  await table.send({ type: "activate", character: "wren", spell: "Fireball" });
  await rollInitiative(table, 1, 4);
  const dm = await visit(table.link(table.keys.dm));
  await next(dm).click();
  await expect(fightRow(dm, "4 Wren now")).toBeVisible();
  await dm.keyboard.press("x");
  await dm.getByLabel("Amount").fill("2");
  await button(dm, "Target Wren").click();
  await expect(dm.getByLabel("Simultaneous")).toBeChecked();
  await button(dm, "Deal the damage").click();

  await next(dm).click();
  await expect(dm.getByRole("dialog", { name: "Not yet released" })).toContainText("Wren is still casting Fireball.");
  await button(dm, "Hold it and go on").click();
  await expect(next(dm)).toBeHidden();
  await button(dm, "End round").click();
  await expect(strip(dm)).toContainText("Round 2");
  await rollInitiative(table, 1, 4);
  await expect(next(dm)).toBeVisible();
  await button(dm, "End round").click();
  await button(dm, "Release it").click();
  await expect(logLines(dm, "Wren releases Fireball")).toBeVisible();
  await expect(strip(dm)).toContainText("Round 2");
});

test("a spell's damage lands on its own count, though the order has moved on to the next caster", async ({
  openTable,
  visit,
}) => {
  const table = await openTable({ options: { initiative: "character" } });
  const characters = ["wren", "orla", "vex"];
  for (const name of ["Wren", "Orla", "Vex"]) await table.send({ ...WREN, character: name.toLowerCase(), name });
  await table.send({ type: "start-combat", characters, foes: ["orla", "vex"] });
  for (const character of characters) await table.send({ type: "activate", character, spell: "Fireball" });
  await table.send({
    type: "roll-initiative",
    rolls: { "wren/initiative": [2], "orla/initiative": [6], "vex/initiative": [6] },
  });
  const dm = await visit(table.link(table.keys.dm));
  await button(card(dm, "Wren"), "Release").click();
  await expectOrder(dm, ["5 Wren done", "9 Orla now", "9 Vex now"]);

  await table.send({
    type: "roll",
    notation: "1d6",
    character: "wren",
    spell: "Fireball",
    rolls: { "wren/roll": [4] },
  });
  await button(await openLine(dm, "Wren rolls 1d6"), "Apply 4").click();
  for (const name of ["Orla", "Vex"]) await button(dm.getByRole("dialog"), `Target ${name}`).click();
  await expect(dm.getByLabel("Struck by")).toHaveValue("wren");
  await expect(dm.getByRole("dialog").getByText("Orla loses Fireball. Vex loses Fireball.")).toBeVisible();
  await dm.getByLabel("Simultaneous for Vex").check();
  await button(dm, "Deal the damage").click();
  await expect(logLines(dm).last()).toContainText("Orla takes 4 damage on count 5 (due on 9) and loses Fireball");
  await expect(logLines(dm).last()).toContainText("Vex takes 4 damage (ruled simultaneous) and keeps Fireball");
  await expectOrder(dm, ["5 Wren done", "9 Orla interrupted", "9 Vex now"]);
});

test("a seat with real dice rolls its own initiative and system shock, or the DM rolls for it", async ({
  openTable,
  visit,
}) => {
  const table = await openTable({ options: { initiative: "character" } });
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...WREN, owner: seat });
  await table.send({ type: "set-dice", seat, dice: "physical" });
  await table.send({ type: "adjust", character: "wren", pools: { mana: 11, strain: 1 } });
  await table.send({ type: "start-combat", characters: ["wren"] });
  await table.send({ type: "activate", character: "wren", spell: "Fireball", push: true });
  const [dm, theo] = [await visit(table.link(table.keys.dm)), await visit(table.link(key), PHONE)];
  const awaited = (page: Page) => page.getByRole("region", { name: "Awaited rolls" });

  await button(dm, "Roll initiative").click();
  await expect(awaited(dm)).toContainText("Waiting for real dice: initiative for Wren.");
  await expect(next(dm)).toBeDisabled();
  await button(awaited(theo), "Roll now").tap();
  await typeFace(theo, /Initiative/, 2);
  await expectOrder(dm, ["5 Wren now"]);

  await button(theo, /^Release/).tap();
  await typeFace(theo, /Constitution/, 19);
  await expect(theo.getByRole("dialog").getByLabel(/Intelligence/)).toBeVisible();
  await button(theo.getByRole("dialog"), "Close").tap();
  await expect(logLines(dm).last()).toContainText("I gave up “Wren: release” after rolling 19.");
  await button(theo, /^Release/).tap();
  await typeFace(theo, /Constitution/, 2);
  await typeFace(theo, /Intelligence/, 3);
  await expectOrder(dm, ["5 Wren done"]);

  await button(dm, "Skip").click();
  await button(dm, "End round").click();
  await expect(awaited(theo)).toContainText("Roll system shock for Wren.");
  await button(awaited(theo), "Roll now").tap();
  await typeFace(theo, /System shock/, 12);
  await expect(awaited(dm)).toBeHidden();

  await button(dm, "Roll initiative").click();
  await button(awaited(dm), "Roll for them").click();
  await expect(fightRow(dm, /^\d+ Wren now$/)).toBeVisible();
  await expect(awaited(theo)).toBeHidden();
});

test("the DM times a casting that cannot be read, and it goes off with its round", async ({ table, visit }) => {
  const links = await seatParty(table);
  await ambush(table);
  await table.send({ type: "activate", character: "wren", spell: "Identify" });
  await rollInitiative(table, 1, 4);
  const [dm, theo] = [await visit(table.link(table.keys.dm)), await visit(links.theo, PHONE)];
  const question = dm.getByRole("form", { name: "Casting time for Wren" });
  await expect(question).toContainText("“Special”");
  await question.getByLabel("Rounds").fill("2");
  await button(question, "Set").click();
  await expect(theo.getByText("Your spell is due in round 2.")).toBeVisible();
  await expect(fightRow(dm, "Wren later")).toBeVisible();

  await button(dm, "End round").click();
  await expect(strip(dm)).toContainText("Round 2");
  await button(dm, "Roll initiative").click();
  await expect(fightRow(dm, "Wren last")).toBeVisible();
  await button(dm, "End round").click();
  await expect(theo.getByRole("list", { name: "Effects" })).toHaveText("Identify 7 rounds left");
});

test("monsters and latecomers join, and the DM says who is cleared", async ({ table, visit }) => {
  await seatParty(table);
  await table.send({ type: "start-combat", characters: ["wren"] });
  await table.send({ type: "roll-initiative", rolls: { "party/initiative": [3] } });
  await table.send({ type: "add-monsters", character: "imp", name: "Imp", hp: 4, visibility: "hidden" });
  const [dm, spectator] = [await visit(table.link(table.keys.dm)), await visit(table.link(table.keys.watch))];
  await expect(card(dm, "Imp").getByRole("img", { name: "Unseen by the party" })).toBeVisible();

  await choose(dm, "Add monsters");
  await dm.getByLabel("Name", { exact: true }).fill(MARKUP);
  await dm.getByLabel("How many").fill("20");
  await dm.getByRole("dialog").getByLabel("Hit points").fill("2d");
  await button(dm, "Add to the table").click();
  await expect(dm.getByRole("dialog").getByRole("alert")).toBeVisible();
  await dm.getByRole("dialog").getByLabel("Hit points").fill("2d8+1");
  await button(dm, "Add to the table").click();
  await expect(button(card(dm, MARKUP), /hit points$/)).toHaveCount(20);
  await expect(strip(spectator)).toContainText(`${MARKUP} ×20`);
  await expect(strip(spectator)).not.toContainText("Imp");
  await expect(strip(spectator).getByRole("button")).toHaveCount(0);

  await choose(dm, "Reveal the hidden fighters");
  await expect(logLines(spectator).last()).toContainText("Imp appears.");

  await choose(dm, "Join or leave");
  await button(dm, "Join the party").click();
  await expect(fightRow(spectator, /^3 Bram/)).toBeVisible();
  await button(dm.getByRole("dialog").getByRole("listitem").filter({ hasText: "Wren" }), "Leave").click();
  await expect(strip(spectator)).not.toContainText("Wren");
  await dm.keyboard.press("Escape");

  await choose(dm, "End the fight");
  await dm.getByRole("checkbox", { name: "Imp", exact: true }).uncheck();
  await expect(dm.getByText("20 will leave the table")).toBeVisible();
  await button(dm, "End the fight").click();
  await expect(dm.getByRole("article").getByRole("heading")).toHaveText(["Bram", "Wren", "Imp"]);
  await expect(strip(dm)).toBeHidden();
});

test("two of the DM's tabs pressing End round end one round", async ({ table, visit, page: late }) => {
  await seatParty(table);
  await ambush(table);
  const early = await visit(table.link(table.keys.dm));
  await expect(strip(early)).toBeVisible();
  // On a slow machine the late tab sends its command again, so every copy is held and then let through.
  let holding = true;
  const held: (() => void)[] = [];
  await late.setViewportSize(LAPTOP.viewport);
  await late.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (holding && message.includes("end-round")) held.push(() => server.send(message));
      else server.send(message);
    });
  });
  await late.goto(table.link(table.keys.dm));
  await button(late, "End round").click();
  await expect.poll(() => held.length).toBeGreaterThan(0);

  await button(early, "End round").click();
  await expect(strip(late)).toContainText("Round 2");
  holding = false;
  for (const letThrough of held) letThrough();
  await expect(late.getByText("Round 1 had just been ended on another screen")).toBeVisible();
  expect((await table.view()).combat?.round).toBe(2);
});

test("effects are added, rolled, lengthened, timed and ended, on one who casts nothing", async ({
  openTable,
  visit,
}) => {
  const table = await openTable({ options: { dice: "physical" } });
  const links = await seatParty(table);
  const [dm, kit] = [await visit(table.link(table.keys.dm)), await visit(links.kit, PHONE)];
  const effects = kit.getByRole("list", { name: "Effects" }).getByRole("listitem");
  for (const [name, duration] of [
    ["Poison", "1d6 rounds"],
    [MARKUP, "until <b>dawn</b>"],
  ]) {
    await button(card(dm, "Bram"), "More").click();
    await dm.getByRole("menuitem", { name: "Add an effect" }).click();
    await dm.getByRole("dialog").getByLabel("Effect").fill(name);
    await dm.getByRole("dialog").getByLabel("Duration").fill(duration);
    await button(dm.getByRole("dialog"), "Add").click();
    await expect(dm.getByRole("dialog")).toBeHidden();
  }
  await button(kit, "Roll the duration of Poison").tap();
  await typeFace(kit, /Poison/, 4);
  await expect(effects).toHaveText(["Poison 4 rounds left", `${MARKUP} until <b>dawn</b>, not timed`]);
  await expect(button(kit, /^Poison/)).toHaveCount(0);

  await button(dm, "Poison 4 rounds left").click();
  await dm.getByLabel("How many").fill("3");
  await button(dm, "Lengthen").click();
  await button(dm, /^<img.*dawn<\/b>, not timed$/).click();
  await dm.getByLabel("How many").fill("5");
  await dm.getByLabel("Unit").selectOption("turns");
  await button(dm, "Set time left").click();
  await expect(effects).toHaveText(["Poison 7 rounds left", `${MARKUP} 5 turns left`]);

  await table.send({ type: "advance", minutes: 7 });
  await expect(logLines(dm).last()).toContainText("Poison");
  await button(dm, /43 rounds left$/).click();
  await button(dm, "End it now").click();
  await expect(effects).toHaveCount(0);
});

test("in a large party, the DM is shown the caster whose spell is due", async ({ table, visit }) => {
  const characters = Array.from({ length: 12 }, (_, place) => `wizard-${place}`);
  for (const character of characters) await table.send({ ...WREN, character, name: character });
  await table.send({ type: "start-combat", characters });
  await table.send({ type: "activate", character: "wizard-9", spell: "Web" });
  const dm = await visit(table.link(table.keys.dm), { viewport: { width: 1100, height: 600 } });
  await expect(card(dm, "wizard-9")).not.toBeInViewport();
  await table.send({ type: "roll-initiative" });
  await table.send({ type: "end-turn", characters: characters.filter((id) => id !== "wizard-9") });
  await expect(button(card(dm, "wizard-9"), /^Release/)).toBeInViewport();
});
