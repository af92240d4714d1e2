import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

function reader(caster, item, abilities = { int: 18, wis: 16 }) {
  const casters = [{ class: "wizard", level: 1, system: "slots", ...caster }];
  return new TestTable().add({ name: "Tam", abilities, casters, items: [{ id: "it", type: "scroll", ...item }] });
}

const IT = { scroll: "it" };

test("C15: a scroll must be on its reader's list, or on none", () => {
  const priest = { class: "priest", level: 9 };
  expect(reader(priest, { spell: "Fireball" }).refused("cast", IT)).toBe("wrong-kind");
  expect(reader({ level: 9 }, { spell: "Bless" }).refused("cast", IT)).toBe("wrong-kind");
  expect(reader(priest, { spell: "Detect Magic" }).send("cast", IT)).toContain("cast.released");
  expect(reader(priest, { spell: "Gloam", level: 2 }).send("cast", IT)).toContain("cast.released");
});

test("C15: anyone can use a wand, of any level and with no roll", () => {
  const tam = reader({ class: "priest" }, { type: "wand", spell: "Fireball", charges: 2 });
  expect(tam.send("cast", IT)).toContain("cast.released");
  expect(tam.view.items[0].charges).toBe(1);
});

test.each(["slots", "blanks", "mana-strain", "mana-check", "spell-points"])(
  "C15: under %s, a scroll two levels too high fails on 20 or less, and is used up either way",
  (system) => {
    const [unlucky, lucky] = [reader({ system }, { spell: "Fireball" }), reader({ system }, { spell: "Fireball" })];
    expect(lucky.view.items[0].ways.wizard).toMatchObject({ chancy: true, note: "20% to misread" });
    expect(unlucky.send("cast", IT, { reading: 20 })).toContain("cast.failed");
    expect(lucky.send("cast", IT, { reading: 21 })).toContain("cast.released");
    expect([unlucky.view.items, lucky.view.items]).toEqual([[], []]);
  },
);

test("C15: a score that caps the reader's spell level counts", () => {
  const tam = reader({ level: 12 }, { spell: "Cone of Cold" }, { int: 9 });
  expect(tam.send("cast", IT, { reading: 10 })).toContain("cast.failed");
});

test("C15, SP13: a mana spell that is misread moves no mana", () => {
  const tam = reader({ system: "spell-points" }, { spell: "Transfer Mana", level: 3 });
  tam.table.add({ name: "Orla", casters: [{ class: "wizard", level: 5, system: "spell-points" }] });
  tam.send("cast", { ...IT, target: "orla" }, { reading: 1 });
  expect(tam.pools.mana).toBe(2);
});
