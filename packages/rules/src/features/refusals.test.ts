import { expect, test } from "vitest";
import { THE_DM } from "../audience/secrets/seen-moment";
import { ruleTablesAt } from "../engine/scene/rulebook";
import { EMPTY_TABLE, forecast } from "../index";
import { skirmish } from "../testing/party";
import { refusalsOf } from "../testing/reading";
import { seatCaster } from "../testing/slotted-casters";
import { addWizard, orlaAt } from "../testing/spell-point-wizard";
import { giveScroll, seatAdept } from "../testing/spirit-adept";
import { TestTable } from "../testing/test-table";

// A refusal is all that a player gets back, so its code and its sentence are part of the rules.

function refusalsFor(character, moves) {
  return refusalsOf(
    character.table,
    moves.map(([type, fields]) => character.draft(type, fields)),
  );
}

const acting = (action, values, fields) => ["act", { action, values, ...fields }];

test("a command about a character's seat, class, effects or things names what is wrong", () => {
  const { table, theo, wren, orc } = skirmish();
  wren.send("add-effect", { name: "Gloom", duration: "3 rds." });
  const priest = { class: "priest", level: 3, system: "slots" };
  const share = { character: "wren", share: "full" };
  const refusals = [
    refusalsFor(wren, [
      ["adjust", { owner: "priya", claimable: true }],
      ["claim"],
      ["lend", { to: null }],
      ["lend", { to: "theo" }],
      ["lend", { to: "nobody" }],
      ["remove-caster", { as: "bard" }],
      ["add-caster", { caster: { ...priest, spheres: { major: ["Healing"], minor: ["Cheese"] } } }],
      ["add-caster", { caster: { ...priest, system: "luck" } }],
      ["add-caster", { caster: { ...priest, system: "blanks", pools: { mana: 99 } } }],
      ["end-effect", { effect: "Glee" }],
      ["time-effect", { effect: "Gloom" }],
      ["give", { item: { id: "hat", type: "hat" } }],
    ]),
    refusalsFor(orc, [["cast", { spell: "Web" }], acting("drain")]),
    refusalsOf(table, [{ type: "claim", character: "orla" }, wren.draft("cast", { spell: "Web", force: true })], theo),
    refusalsOf(table, [
      { type: "recall", retired: "wren" },
      { type: "roll", notation: "d6", spell: "Web" },
      { type: "apply", kind: "damage", amount: 1, targets: [share, share] },
      { type: "apply", kind: "damage", amount: 1, targets: [{ ...share, character: "nobody" }] },
      { type: "remove-spells", spells: [{ name: "Web", list: "wizard" }] },
      { type: "rewind", to: 99 },
      { type: "amend", entry: 4, strike: true },
      { type: "amend", entry: 4, strike: true, basedOn: 5 },
      { type: "undo", entry: 5 },
    ]),
  ];
  expect(refusals.join("\n")).toMatchInlineSnapshot(`
    "invalid: A character that has an owner cannot also wait to be claimed.
    invalid: Only a player can claim a character.
    invalid: Wren is not on loan.
    invalid: Wren belongs to that seat already.
    not-found: Nobody at this table has the seat "nobody".
    invalid: Wren is not a bard.
    invalid: "Cheese" is not one of the spheres: All, Animal, Astral, Charm, Combat, Creation, Divination, Elemental, Guardian, Healing, Necromantic, Plant, Protection, Summoning, Sun and Weather.
    invalid: "luck" is not one of the systems: mana-strain, spell-points, blanks, slots, spirit, mana-check, points-5e, magic-dice, roll-to-cast, spell-check and fatigue.
    invalid: Wren has at most 3 mana.
    not-found: That effect is not running on Wren.
    invalid: Gloom has no dice to roll. Say how long it lasts.
    invalid: An item's type is scroll, wand, charm, powerstaff, mana-potion, mana-gem or talisman.
    invalid: Orc is not a caster.
    invalid: Orc is not a caster.
    forbidden: Orla is not waiting to be claimed.
    forbidden: Only the DM can give "force".
    not-found: There is no retired character "wren".
    invalid: Say whose spell should remember these dice.
    invalid: A character is named twice among the targets.
    not-found: There is no character "nobody" at this table.
    not-found: "Web" is not one of this table's own wizard spells.
    invalid: There is no entry 99 to rewind to: the log ends at 7.
    invalid: That cannot be decided without the log that it changes.
    stale: Play has moved on since this was previewed. Look again first.
    stale: Only the newest move can be undone, and that is not it."
  `);
});

test("SP12, SP13: a staff, a gem or a drain that cannot be used says why", () => {
  const orla = orlaAt({ bloodInk: true }, { spells: ["Drain Mana"] });
  addWizard(orla.table, "Pell", { spells: [] }).send("damage", { amount: 30 });
  const before = refusalsFor(orla, [
    acting("attack-with-staff"),
    acting("attack-with-staff", { hit: true }),
    acting("handle-staff", {}, { target: "pell" }),
    acting("set-pages"),
    acting("drain", { also: "pell" }),
    acting("touch-vampire-gem", {}, { character: "pell" }),
    ["cast", { spell: "Drain Mana", target: "orla" }],
    ["give", { item: { id: "gem", type: "mana-gem", charges: 2, traits: { capacity: 1 } } }],
  ]);
  orla.send("give", { item: { id: "ash", type: "powerstaff" } });
  orla.adjust({ tallies: { "attuned:ash": 1 }, maxima: { mana: 1_005 } });
  const gem = ["study", { kind: "make-gem", values: { size: "small" } }];
  orla.send(...gem);
  orla.pass(600);
  const after = refusalsFor(orla, [
    ["study", { kind: "attune", values: { item: "ash" } }],
    acting("break-staff"),
    acting("touch-vampire-gem"),
    gem,
  ]);
  expect(`${before}\n${after}`).toMatchInlineSnapshot(`
    "invalid: Say whether the attack was a "hit": true or false.
    not-found: Orla holds no attuned powerstaff.
    not-found: Orla has attuned no powerstaff.
    invalid: Say whether the pages are of "skin": true or false.
    invalid: Only a living wizard with spell points can be drained.
    busy: Pell is dead.
    invalid (forceable): Drain Mana needs a target other than its caster.
    invalid: That gem stores at most 1 mana.
    invalid: Powerstaff is already attuned.
    invalid: Name whoever has hold of the staff.
    too-large: A vampire gem bursts for at most 1000 dice.
    too-long (forceable): Orla has done today's work on a gem."
  `);
});

test("SR4 to SR7: work on a scroll that cannot be done says why", () => {
  const odo = giveScroll(giveScroll(seatAdept({ cantrips: [{ name: "Sleep", target: 9 }] })), {
    id: "z",
    spell: "Sleep",
  });
  odo.send("study", { kind: "imbue", scroll: "web", charges: 2 });
  odo.send("cancel");
  odo.adjust({ maxima: { spirit: 1 } });
  const scroll = { id: "new", type: "scroll", spell: "Web" };
  expect(
    refusalsFor(odo, [
      ["study", { kind: "copy" }],
      ["study", { kind: "copy", scroll: "none" }],
      ["study", { kind: "copy", scroll: "web", charges: 2 }],
      ["study", { kind: "imbue", scroll: "web", charges: 3 }],
      ["study", { kind: "convert", scroll: "z" }],
      ["study", { kind: "convert", scroll: "web" }],
      acting("give-up-work"),
      acting("grant-cantrip", { name: "Zap" }),
      ["give", { item: { ...scroll, kind: "odd" } }],
      ["give", { item: { ...scroll, charges: 2 } }],
      ["give", { item: { ...scroll, type: "talisman", charges: 0 } }],
    ]),
  ).toMatchInlineSnapshot(`
    "invalid: Name the scroll to work on.
    not-found: Odo has no such scroll.
    invalid: Only a talisman has charges.
    invalid: That talisman was begun with other charges. Go on with it, or give it up first.
    invalid (forceable): Odo already has Sleep as a cantrip.
    cannot-afford (forceable): That takes 2 max spirit, and Odo has 1.
    not-found: Odo has no such work in hand.
    unknown-spell: "Zap" is not on the cantrip list, so it needs a target.
    invalid: A scroll's kind is general, arcane or mystical.
    invalid: A spirit caster's scroll holds one casting. Give several scrolls.
    invalid: An item has from 1 to 100 charges a day."
  `);
});

test("C8, C9, BL3: what a caster cannot reach, learn, prepare or stake says why", () => {
  const wizard = seatCaster("slots");
  wizard.adjust({ hasBook: false, spells: { Web: "forgotten" } });
  const priest = seatCaster("blanks", { class: "priest", level: 14, abilities: { wis: 16 } });
  const refusals = [
    refusalsFor(wizard, [
      ["study", { kind: "prepare", prepared: ["Sleep"] }],
      ["study", { kind: "learn" }],
      ["study", { kind: "learn", spell: "Zap" }],
      ["study", { kind: "learn", spell: "Web" }],
    ]),
    refusalsFor(priest, [["cast", { spell: "Heal", blank: true }]]),
    refusalsFor(seatCaster("mana-check"), [["cast", { spell: "Web", stake: 1 }]]),
  ];
  expect(refusals.join("\n")).toMatchInlineSnapshot(`
    "no-book (forceable): Ysolde needs the spellbook to prepare.
    invalid: Name the spell to learn.
    unknown-spell: "Zap" is not on the wizard list. Check its spelling, or give it a level.
    forgotten: Web is forgotten: relearn it instead.
    too-high (forceable): Ysolde's Wisdom is too low for a 6th-level spell.
    invalid (forceable): Stake is not something that Ysolde can choose here."
  `);
});

test("a cell of words must hold words, and one with a list of answers must hold one of them", () => {
  const table = new TestTable();
  const editing = (isWanted, cell) => {
    const { id, cells, columns } = ruleTablesAt(EMPTY_TABLE).find((ruleTable) => ruleTable.columns.some(isWanted));
    return { type: "edit-rules", tables: { [id]: cells.with(0, cells[0].with(columns.findIndex(isWanted), cell)) } };
  };
  const isFree = ({ kind, among }) => kind === "text" && !among;
  const drafts = [editing(isFree, ""), editing(isFree, 7), editing(({ among }) => among, "Q")];
  expect(refusalsOf(table, drafts)).toMatchInlineSnapshot(`
    "invalid: In Surges, "What happens" for d100 1 to 5 must be some words.
    invalid: In Surges, "What happens" for d100 1 to 5 must be some words.
    invalid: In Below 0: the spell, "1" for Balance −1 must be G, S, R or X."
  `);
});

test("odds are given for any phase of a casting, and for nothing else", () => {
  const { table, wren } = skirmish();
  const odds = (type, fields) => forecast(table.state, THE_DM, { id: "odds", type, character: "wren", ...fields });
  expect(odds("cancel").refusal).toEqual({ code: "invalid", message: "Odds are given only for a casting." });
  expect(odds("activate", { spell: "Web" })).toEqual(odds("cast", { spell: "Web" }));
  expect(odds("cast", { spell: "Sleep" }).refusal.code).toBe("unknown-spell");
  expect(odds("cast", { spell: "Sleep", force: true }).outcomes).toMatchObject([{ works: true, chance: 1 }]);
  wren.send("activate", { spell: "Web" });
  expect(odds("focus").outcomes).toMatchObject([{ text: "It works", price: { mana: 9 } }]);
});
