import { expect, test } from "vitest";
import { THE_DM } from "../../audience/secrets/seen-moment";
import { characterFileOf } from "../../audience/views/character-file";
import { orlaAt } from "../../testing/spell-point-wizard";
import { TestTable } from "../../testing/test-table";

test("SP2: the card leads with the most doubled spell, between its last and next prices", () => {
  const orla = orlaAt({});
  orla.cast("Web");
  orla.cast("Web");
  expect(Object.entries(orla.caster.widgets.prices.spells)[0]).toEqual([
    "Web",
    { was: [2, 4], now: 8, next: [16, 32] },
  ]);
  expect(orla.way("Web").note).toBe("was 2, 4 · then 16, 32");
});

test("SP9: the odds tell the roll that sways the spell from the one that sways the caster", () => {
  const orla = orlaAt({ negativeMana: true }, { mana: 0 });
  expect(orla.forecast("Ice Storm").swayedBy).toEqual({ works: ["Effect"], fate: ["Backlash"], harm: ["Backlash"] });
});

test("SP13: a scroll of a mana spell asks for its target", () => {
  const orla = orlaAt({});
  orla.send("give", { item: { id: "leech", type: "scroll", spell: "Leech Mana", level: 6 } });
  expect(orla.view.items[0].ways.wizard.asks).toMatchObject([{ kind: "character", path: ["target"] }]);
});

test("SP11, SP12: pages of skin and an attuned staff travel in a character file", () => {
  const orla = orlaAt({ bloodInk: true });
  orla.send("give", { item: { id: "ash", type: "powerstaff" } });
  orla.send("study", { kind: "attune", values: { item: "ash" } });
  orla.pass(1);
  orla.send("act", { action: "set-pages", values: { skin: true } });
  const { character } = JSON.parse(JSON.stringify(characterFileOf(orla.table.state, THE_DM, orla.id)));
  const { table } = new TestTable({ bloodInk: true }).add({ ...character, character: "newcomer" });
  expect(table.state.game.characters.newcomer.casters.wizard.memory).toMatchObject({ staff: "ash", skin: true });
});
