import type { Page } from "@playwright/test";
import { button, card, expect, expectMana, logLines, PHONE, test, WREN } from "./screens";

const GLOAM = { name: "Gloam", list: "wizard", level: 2, schools: ["Necromancy"], duration: "3 turns" };
const ORLA = { ...WREN, casters: [{ class: "wizard", level: 7, system: "spell-points", spells: ["Web"] }] };

async function manage(dm: Page) {
  await button(card(dm, "Wren"), "More").click();
  await dm.getByRole("menuitem", { name: "Manage" }).click();
}

test("spells that a change of system hides are not sent, and are there on changing back", async ({ table, visit }) => {
  const theo = await visit(table.link((await table.takeSeat("Theo")).key), PHONE);
  await button(theo, "Make a character").tap();
  await theo.getByLabel("Name").fill("Odo");
  await theo.getByRole("spinbutton", { name: "Hit points", exact: true }).fill("8");
  await theo.getByRole("combobox", { name: /^Spell/ }).fill("fireb");
  await theo.getByRole("option", { name: /^Fireball/ }).tap();
  await theo.getByLabel("System").selectOption("spirit");
  await theo.getByLabel("System").selectOption("spell-points");
  await expect(theo.getByRole("list", { name: "Chosen" })).toContainText("Fireball");
  await theo.getByLabel("System").selectOption("spirit");
  await button(theo, "Add to the table").tap();
  await expect(theo.getByRole("heading", { name: "Odo" })).toBeVisible();
  expect(Object.values((await table.view()).characters)[0]).toHaveProperty("casters.wizard.spells", {});
});

test("replacing a class keeps its school, its spheres and its book", async ({ table, visit }) => {
  const spheres = { major: ["Healing", "Sun"], minor: ["Plant"] };
  const spells = ["Web", { name: "Gloam", level: 2 }];
  const wizard = { class: "wizard", level: 7, system: "mana-strain", school: "Necromancy", spells };
  await table.send({ ...WREN, casters: [wizard, { class: "priest", level: 3, system: "slots", spheres }] });
  const dm = await visit(table.link(table.keys.dm));
  await manage(dm);
  await button(dm, "Replace").first().click();
  await expect(dm.getByLabel("Level of Gloam")).toHaveValue("2");
  await expect(dm.getByLabel("Level of Web")).toBeHidden();
  await dm.getByLabel("System").selectOption("spell-points");
  await button(dm, "Replace the class").click();
  const classes = dm.getByRole("list", { name: "Classes" }).getByRole("listitem");
  await expect(classes.filter({ hasText: "Wizard" })).toContainText("Spell points");
  await button(classes.filter({ hasText: "Priest" }), "Replace").click();
  await dm.getByLabel("System").selectOption("blanks");
  await button(dm, "Replace the class").click();
  await expect(classes.filter({ hasText: "Priest" })).toContainText("blanks");
  expect((await table.view()).characters.wren).toMatchObject({
    casters: { wizard: { school: "Necromancy", spells: { Web: {}, Gloam: { level: 2 } } }, priest: { spheres } },
  });
});

test("a file says what will change before it is added, and its own spell comes whole", async ({ openTable, visit }) => {
  const [home, away] = [await openTable({ options: { wisdomCheck: true } }), await openTable()];
  await home.send({ type: "add-spells", spells: [GLOAM] });
  await home.send({ ...ORLA, casters: ORLA.casters.map((caster) => ({ ...caster, spells: ["Gloam"] })) });
  const buffer = Buffer.from(JSON.stringify(await home.ask("characters/wren/file")));
  const theo = await visit(away.link((await away.takeSeat("Theo")).key), PHONE);
  await button(theo, "Bring one from a file").tap();
  await theo.getByLabel("Character file").setInputFiles({ name: "wren.json", mimeType: "application/json", buffer });
  await expect(theo.getByRole("dialog").getByRole("status")).toContainText("has 14 mana in place of 21");
  await button(theo, "Add to the table").tap();
  await button(theo, /^Gloam/).tap();
  await button(theo, /^Cast/).tap();
  await expectMana(theo, 12);
  expect(Object.values((await away.view()).characters)).toMatchObject([{ effects: { Gloam: {} } }]);
});

test("a corrected level changes the price on a phone that is open", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...ORLA, owner: seat });
  const theo = await visit(table.link(key), PHONE);
  await expect(button(theo, /^Web.* 2 mana/)).toBeVisible();
  await table.send({ type: "add-spells", spells: [{ name: "Web", list: "wizard", level: 3 }] });
  await expect(button(theo, /^Web.* 3 mana/)).toBeVisible();
});

test("a wizard who dreams is offered a nap first by day, and a sleep first by night", async ({ table, visit }) => {
  const { seat, key } = await table.takeSeat("Theo");
  await table.send({ ...ORLA, owner: seat });
  const [dm, theo] = [await visit(table.link(table.keys.dm)), await visit(table.link(key), PHONE)];
  await button(theo, "Sleep").tap();
  await expect(theo.getByRole("menuitem")).toHaveText([/^Take a nap/, /^Sleep/]);
  await theo.getByRole("menuitem").first().tap();
  await expect(logLines(dm, "Wren takes a nap")).toBeVisible();
  await button(theo, "Wake").tap();
  await expect(logLines(dm, "Wren wakes")).toBeVisible();
  await expect(theo.getByRole("menuitem")).toHaveCount(0);
  await table.send({ type: "advance", minutes: 13 * 60 });
  await button(card(dm, "Wren"), "Sleep").click();
  await expect(dm.getByRole("menuitem")).toHaveText([/^Sleep/, /^Take a nap/]);
});
