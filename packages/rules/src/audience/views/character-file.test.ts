import { characterFileSchema } from "@dweomer/events";
import { expect, test } from "vitest";
import { EMPTY_TABLE, rulebookOf } from "../../index";
import { mage } from "../../testing/casters";
import { skirmish, wizard } from "../../testing/party";
import { TestTable } from "../../testing/test-table";
import { SPECTATOR, THE_DM } from "../secrets/seen-moment";
import { characterFileOf } from "./character-file";

function travelled({ table, id }) {
  const file = characterFileSchema.parse(JSON.parse(JSON.stringify(characterFileOf(table.state, THE_DM, id))));
  return new TestTable({}, table.view().clock).add({ ...file.character, character: "newcomer" });
}

const lasting = ({ view: { lastCast: _cast, effects: _effects, routine: _routine, ...rest } }) => rest;

test("a character arrives at another table as things stood", () => {
  const table = new TestTable();
  const wren = wizard(table, "Wren", { coins: 7, spells: ["Web", "Fireball", { name: "Gloam", level: 2 }] });
  wren.send("give", { item: { id: "ring", type: "charm", name: "Ring", traits: { mana: 10 } } });
  wren.send("give", { item: { id: "note", type: "scroll", spell: "Sleep", author: "wren" } });
  wren.adjust({ hp: 9, burned: 4, hasBook: false, armour: 2, maxima: { strain: 20 }, spells: { Web: "forgotten" } });
  wren.adjust({ tallies: { "missed-days": 3, "hours:Web": 4 }, pools: { mana: 31, strain: 2 } });
  wren.send("roll", { notation: "d6", spell: "Fireball" }, { roll: 1 });
  const arrived = travelled(wren);
  expect(lasting(arrived)).toEqual(lasting(wren));
  expect(arrived.table.state.game.characters.newcomer).toMatchObject({
    armour: 2,
    items: [{}, { author: "newcomer" }],
  });
});

const CLASSES = rulebookOf(EMPTY_TABLE).systems.flatMap(({ id, classes }) =>
  Object.keys(classes).map((as) => [as, id, classes[as].fields]),
);

test.each(CLASSES)("a %s of %s who has cast a spell travels whole", (as, system, fields) => {
  const table = new TestTable({ dice: "server" });
  table.rollDie = (sides) => Math.ceil(sides / 2);
  const asks = (name) => fields.some(({ path }) => path[0] === name);
  const spell = "Detect Magic";
  const chosen = asks("cantrips") ? { cantrips: [{ name: spell, target: 9 }] } : { spells: [spell] };
  const own = { ...chosen, ...(asks("prepared") && { prepared: [spell, spell] }) };
  const tam = table.add({
    name: "Tam",
    abilities: { int: 16, wis: 16 },
    casters: [{ class: as, level: 12, system, ...own }],
  });
  tam.cast(spell);
  expect(lasting(travelled(tam))).toEqual(lasting(tam));
});

test("the party can save only an open character", () => {
  const { table } = skirmish();
  expect(characterFileOf(table.state, SPECTATOR, "orc").refusal.code).toBe("forbidden");
});

test("a character arrives whatever the options of the table that it left", () => {
  const table = new TestTable({ witchingHour: "full", bloodInk: true, negativeMana: true });
  const orla = table.add({
    name: "Orla",
    casters: [{ class: "wizard", level: 4, system: "spell-points", spells: ["Web"] }],
  });
  orla.cast("Web");
  expect([travelled(orla).pools, travelled(orla).way("Web").price]).toEqual([{ mana: 6 }, { mana: 4 }]);
});

test("nobody arrives with more than their max, and only the DM brings a max that a DM set", () => {
  const { table, theo } = skirmish();
  const arriving = (caster, wounds = undefined) => {
    const casters = [{ class: "wizard", level: 1, system: "mana-strain", ...caster }];
    return table.refusal({ type: "add-character", character: "ash", name: "Ash", hp: 8, wounds, casters }, theo);
  };
  expect(arriving({ pools: { mana: 11 } }).message).toBe("Ash has at most 10 mana.");
  expect(arriving({}, { now: 9 }).message).toBe("Ash has at most 8 hit points.");
  expect(arriving({ maxima: { mana: 500 } }).code).toBe("forbidden");
});

test("a character's file holds only the maxima and statuses that are out of the ordinary", () => {
  const wren = mage();
  wren.adjust({ maxima: { strain: 20 }, spells: { Web: "forgotten" } });
  const [{ maxima, statuses }] = characterFileOf(wren.table.state, THE_DM, "wren").character.casters;
  expect([maxima, statuses]).toEqual([{ strain: 20 }, { Web: "forgotten" }]);
});
