import { expect, test } from "vitest";
import { THE_DM } from "../../audience/secrets/seen-moment";
import { addWizard } from "../../testing/spell-point-wizard";
import { TestTable } from "../../testing/test-table";
import { previewCommand } from "./preview";

const LEECH = { id: "a", type: "cast", character: "orla", spell: "Leech Mana", target: "lich" };

function facingALich(mana, visibility = "masked") {
  const table = new TestTable();
  const player = table.seat("ann");
  const orla = addWizard(table, "Orla", { level: 12, spells: ["Leech Mana"], owner: "ann" });
  addWizard(table, "Lich", { mana, visibility });
  return { table, orla, preview: (command, sender = player) => previewCommand(table.state, sender, command, 0) };
}

test("a player's preview of a spell does not tell whether its masked target has mana", () => {
  expect(facingALich(0).preview(LEECH)).toEqual(facingALich(9).preview(LEECH));
});

test("nor does a preview of its release, once the target has hidden", () => {
  const [empty, full] = [0, 9].map((mana) => {
    const { table, orla, preview } = facingALich(mana, "open");
    orla.send("activate", { spell: "Leech Mana", target: "lich" });
    orla.send("focus");
    table.send({ type: "adjust", character: "lich", visibility: "hidden" });
    return preview({ id: "a", type: "release", character: "orla" });
  });
  expect(empty).toEqual(full);
});

test("a player cannot find a fallen masked character's hit points by previewing cures", () => {
  const [shallow, deep] = [-1, -9].map((hp) => {
    const table = new TestTable({ deathAt: -10 });
    const player = table.seat("ann");
    table.add({
      name: "Pell",
      owner: "ann",
      casters: [{ class: "priest", level: 3, system: "blanks", prepared: [1] }],
    });
    table.add({ name: "Orc", visibility: "masked" }).adjust({ hp });
    const command = {
      id: "a",
      type: "convert",
      character: "pell",
      slot: 1,
      target: "orc",
      rolls: { "pell/healing": [4] },
    };
    return previewCommand(table.state, player, command, 0);
  });
  expect(shallow).toEqual(deep);
});

test("a spell on an open target is previewed, and the DM previews any", () => {
  expect(facingALich(9, "open").preview(LEECH).characters.lich).toBeDefined();
  expect(facingALich(9).preview(LEECH, THE_DM).characters.lich).toBeDefined();
  expect(facingALich(9, "hidden").preview(LEECH).refusal.code).toBe("not-found");
});
