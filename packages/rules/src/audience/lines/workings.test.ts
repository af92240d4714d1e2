import { expect, test } from "vitest";
import { mage } from "../../testing/casters";
import { logOf, stepsOf } from "../../testing/reading";
import { seatCaster } from "../../testing/slotted-casters";
import { addWizard, orlaAt } from "../../testing/spell-point-wizard";
import { giveScroll, seatAdept } from "../../testing/spirit-adept";
import { SPECTATOR } from "../secrets/seen-moment";

/** The log of some moves, which the party must see whole. Each is minutes to pass, the character's, or the table's. */
function played(character, moves) {
  const { table } = character;
  const { seq } = table;
  for (const move of moves) {
    if (typeof move === "number") character.pass(move);
    else if (Array.isArray(move)) character.send(...move);
    else table.send(move);
  }
  expect(logOf(table, seq, SPECTATOR)).toBe(logOf(table, seq));
  return logOf(table, seq);
}

const acting = (action, faces, fields) => ["act", { action, ...fields }, faces];

test("SP4, SP8: a broken casting, a retry and a psychospasm are worked out in the log", () => {
  const moves = [
    ["activate", { spell: "Web" }],
    ["interrupt"],
    ["cast", { spell: "Web" }, { "wis-check": 15 }],
    ["release", {}, { "wis-check": 1 }],
    ["cast", { spell: "Fireball" }, { "wis-check": 20, surge: 1 }],
  ];
  expect(played(orlaAt({ wisdomCheck: true }), moves)).toMatchSnapshot();
});

test.each([
  [-2, { effect: 1, backlash: 1, duration: [1, 2] }],
  [-4, { effect: 4, backlash: 3, duration: [1, 3], wits: 4 }],
  [-4, { effect: 5, backlash: 1 }],
  [-10, { effect: 6, backlash: 1 }],
])("SP9: an overdraw to %i with %j is worked out in the log", (balance, faces) => {
  const orla = orlaAt({ negativeMana: true }, { mana: balance + 2 });
  expect(played(orla, [["cast", { spell: "Web", push: true }, faces]])).toMatchSnapshot();
});

test("SP10, SP12, SP13: the witching hour, mana spells, gems and a broken staff are worked out in the log", () => {
  const orla = orlaAt({ witchingHour: "full" }, { level: 12, spells: ["Transfer Mana", "Leech Mana"], coins: 400 });
  addWizard(orla.table, "Pell", { mana: 0, abilities: { str: 18 } });
  orla.send("give", { item: { id: "ash", type: "powerstaff" } });
  orla.adjust({ tallies: { "attuned:ash": 1 } });
  const moves = [
    ["study", { kind: "make-gem", values: { size: "small" } }],
    970,
    ["cast", { spell: "Transfer Mana", target: "pell" }],
    60,
    ["cast", { spell: "Leech Mana", target: "pell", rolls: { "pell/save": [1] } }],
    acting("touch-vampire-gem", { save: 20 }),
    ["adjust", { pools: { mana: 2 }, level: 1 }],
    acting("touch-vampire-gem", { save: [1, 20], burst: [3, 4] }),
    acting("break-staff", {}, { target: "pell", rolls: { "pell/bend-bars": [1] } }),
    { type: "set-options", options: { witchingHour: "off" } },
  ];
  expect(played(orla, moves)).toMatchSnapshot();
  expect(orla.pools).toEqual({ mana: 0 });
});

test("SR2, SR3, SR6: lost spirit, burning and a costly conversion are worked out in the log", () => {
  const odo = giveScroll(seatAdept());
  odo.adjust({ pools: { spirit: 1 } });
  const moves = [
    ["activate", { spell: "Nudge" }],
    ["interrupt"],
    ["cast", { spell: "Nudge", push: true }, { casting: 1, mishap: 1 }],
    ["heal", { amount: 3 }],
    ["adjust", { hp: 5, burned: 3 }],
    ["heal", { amount: 9, kind: "greater" }],
    ["sleep"],
    480,
    ["wake"],
    ["study", { kind: "convert", scroll: "web" }],
    { type: "advance", minutes: 14 * 1_440, rolls: odo.rolls({ "con-check": [20, 1] }) },
  ];
  expect(played(odo, moves)).toMatchSnapshot();
  expect(stepsOf(odo.sheet.reasons.wizard.pools.spirit)).toMatchSnapshot();
});

test("mana check: power, a stake and a miscast are worked out in the log", () => {
  const ysolde = seatCaster("mana-check", { options: { wager: true } });
  const moves = [
    ["cast", { spell: "Fireball", power: 5, stake: 6 }, { casting: 14 }],
    ["cast", { spell: "Web" }, { casting: 1, miscast: 1 }],
    ["sleep"],
    480,
  ];
  expect(played(ysolde, moves)).toMatchSnapshot();
});

test("BL4, BL6: a priest's card, forms and healing show their workings", () => {
  const ysolde = seatCaster("blanks", { class: "priest", abilities: { wis: 16 }, prepared: ["Bless", 1, 2] });
  ysolde.send("damage", { amount: 20 });
  const form = ysolde.sheet.forms.find(({ group }) => group === "magic");
  const ways = ["Bless", "Cure Light Wounds"].map((spell) => ysolde.caster.spells[spell].ways);
  expect([form, ...ways].map((each) => JSON.stringify(each).replaceAll('"', "")).join("\n")).toMatchSnapshot();
  const moves = [
    ["convert", { slot: 2, target: "ysolde" }, { healing: [1, 4] }],
    ["cast", { spell: "Cure Light Wounds", blank: true, target: "ysolde" }, { healing: 6 }],
    ["cast", { spell: "Bless" }],
  ];
  expect(played(ysolde, moves)).toMatchSnapshot();
});

test("MS7, C13, C15: overstrain, components and a used scroll are worked out in the log", () => {
  const wren = mage({ coins: 20 });
  wren.table.send({ type: "price-spell", spell: "Fireball", coins: 5 });
  expect([wren.way("Fireball").price.coins, stepsOf(wren.sheet.reasons.wizard.prices.Fireball).at(-1)]).toEqual([
    5,
    "C13: Costly components, in coins: 5",
  ]);
  const moves = [
    ["adjust", { pools: { strain: 0 } }],
    ["cast", { spell: "Fireball", push: true }, { "con-check": 20 }],
    ["give", { item: { id: "knock", type: "scroll", spell: "Knock" } }],
    ["cast", { scroll: "knock" }],
    ["adjust", { spells: { Sleep: "learning", Web: null } }],
    ["activate", { spell: "Magic Missile" }],
    ["damage", { amount: 1, simultaneous: true }],
    ["remove-caster", { as: "wizard" }],
  ];
  expect(played(wren, moves)).toMatchSnapshot();
});

test("C3, C12: effects and a return from the brink are told by name", () => {
  const wren = mage();
  wren.table.send({ type: "set-options", options: { deathAt: -10 } });
  const moves = [
    ["add-effect", { name: "Gloom" }],
    ["add-effect", { name: "Gloom", duration: "1 rd./level" }],
    ["time-effect", { effect: "Gloom 2", seconds: 120 }],
    ["end-effect", { effect: "Gloom 2" }],
    ["damage", { amount: 32 }],
    ["heal", { amount: 2 }],
    ["revive"],
    ["damage", { amount: 11 }],
    ["adjust", { hp: -10 }],
    ["adjust", { hp: -9 }],
  ];
  expect(played(wren, moves)).toMatchSnapshot();
});
