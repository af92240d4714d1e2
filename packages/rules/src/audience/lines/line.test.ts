import { spanText } from "@dweomer/events";
import { expect, test } from "vitest";
import { hoursText } from "../../engine/text/words";
import { skirmish } from "../../testing/party";
import { logOf } from "../../testing/reading";
import { SPECTATOR, THE_DM } from "../secrets/seen-moment";

test("the table's own business is told to everyone", () => {
  const { table, wren, orla } = skirmish({ wager: true });
  table.send({ type: "set-options", options: { wager: false, rituals: true, sleepBreakMinutes: 30 } });
  table.send({ type: "set-dice", seat: "theo", dice: "server" });
  table.send({ type: "set-dice", seat: "theo", dice: null });
  for (const to of ["priya", null]) wren.send("lend", { to });
  orla.adjust({ owner: null });
  for (const claimable of [true, false]) orla.adjust({ claimable });
  wren.send("heal", { amount: 3 });
  table.advance(1);
  table.send({ type: "undo", entry: table.seq });
  table.send({ type: "undo", entry: table.seq });
  table.send({ type: "rewind", to: 6 });
  expect(logOf(table, 6, SPECTATOR)).toMatchInlineSnapshot(`
    "The DM sets “A break that ends the night” to “30 minutes”, turns on “Rituals” and turns off “Wager mana on each spell”.
    The DM sets “Dice” to “Dweomer rolls” for Theo.
    The DM sets “Dice” to follow the table for Theo.
    Wren is lent to Priya.
    Wren is no longer on loan.
    Orla is now played by the DM.
    Orla waits to be claimed.
    Orla no longer waits to be claimed.
    Wren gains nothing from the healing.
      hp | 18 + 0 = 18 | healing of 3 stops at the max
    1 minute passes.
    The DM undoes “1 minute passes.”
    The DM redoes “1 minute passes.”
    The DM rewinds the game to day 1, 08:00."
  `);
});

test("C11: the party follows a fight, with the foes' places and none of their numbers", () => {
  const { table, wren, orla, orc } = skirmish({}, ["Identify", "Find Familiar", "Strength"]);
  table.send({ type: "start-combat", characters: ["wren", "orla", "orc"], foes: ["orc"] });
  wren.send("activate", { spell: "Identify" });
  orla.send("activate", { spell: "Strength" });
  table.send({ type: "roll-initiative", rolls: { "party/initiative": [3], "foes/initiative": [2] } });
  table.send({ type: "end-turn", characters: ["orc"] });
  table.send({ type: "end-round" });
  orc.send("retire");
  table.send({ type: "recall", retired: "orc" });
  table.send({ type: "end-combat" });
  expect(logOf(table, 6, SPECTATOR)).toMatchInlineSnapshot(`
    "A fight begins. Wren, Orla and Orc join the fight.
    Wren declares Identify, spending 1 mana.
      mana | 99 − 1 = 98 | to activate
    Orla declares Strength, spending 1 mana.
      mana | 99 − 1 = 98 | to activate
    Initiative is rolled: 3 for the party and 2 for the enemy. Wren has a casting time of “Special” and focuses Identify, spending 2 mana. Orla will be casting until round 10 ends and focuses Strength, spending 4 mana.
      The party: Initiative, d10: 3.
      The enemy: Initiative, d10: 2.
      Wren | mana | 98 − 2 = 96 | to focus
      Orla | mana | 98 − 4 = 94 | to focus
    Orc is done for the round.
    Round 1 ends.
    Orc retires.
    Orc comes out of retirement.
    The fight is over."
  `);
});

test("a line that touches several characters says whose each sum is", () => {
  const { table } = skirmish();
  const targets = ["wren", "orla", "orc"].map((character) => ({ character, share: "full" }));
  table.send({ type: "apply", kind: "damage", amount: 2, targets });
  expect([logOf(table, 6), logOf(table, 6, SPECTATOR)]).toMatchInlineSnapshot(`
    [
      "Wren, Orla and Orc take 2 damage.
      Wren | hp | 18 − 2 = 16
      Orla | hp | 18 − 2 = 16
      Orc | hp | 6 − 2 = 4",
      "Wren and Orla take 2 damage. Orc is hurt.
      Wren | hp | 18 − 2 = 16
      Orla | hp | 18 − 2 = 16",
    ]
  `);
});

test("each line's mark is its weightiest event, by what its reader sees", () => {
  const { table, wren, orc } = skirmish();
  const marks = [];
  wren.adjust({ visibility: "masked", pools: { mana: 8 } });
  const moves = [
    wren.draft("cast", { spell: "Web", push: true }, { "int-check": 1, "system-shock": 100, unconscious: 1 }),
    { type: "advance", minutes: 10 },
    { type: "camp", characters: ["wren"] },
    wren.draft("activate", { spell: "Web" }),
    wren.draft("interrupt"),
    { type: "downtime", days: 1, plans: [{ character: "orla", queue: [] }] },
    orc.draft("damage", { amount: 6 }),
    { type: "start-combat", characters: ["wren"] },
  ];
  for (const move of moves) {
    table.send(move);
    marks.push([THE_DM, SPECTATOR].map((viewer) => table.line(viewer).mark?.kind).join());
  }
  expect(marks).toEqual([
    "burn,fall",
    ",",
    "camp,camp",
    ",",
    "interruption,interruption",
    "downtime,downtime",
    "fall,fall",
    "fight,fight",
  ]);
});

test("a die that is asked for names whoever rolls it", () => {
  const { table } = skirmish();
  const drafts = [
    { type: "roll", notation: "d6", label: "Luck" },
    { type: "add-monsters", character: "rat", name: "Rat", hp: "1d4" },
  ];
  expect(drafts.map((draft) => table.refusal(draft).roll.label)).toEqual([
    "The DM: Luck",
    "A monster: Hit points of Rat",
  ]);
});

test("a command's answer puts the clock first, and keeps a camp's members from the party", () => {
  const { table } = skirmish();
  table.send({ type: "camp", characters: ["wren", "orc"], watches: [{ character: "orc", from: 0, minutes: 5 }] });
  expect(table.events(SPECTATOR).slice(0, 2)).toEqual([
    { type: "clock.advanced", to: 57_900 },
    { type: "camp.made", camp: { began: 28_800, restful: true, characters: [], watches: [] } },
  ]);
});

test("long study is told in hours, however many", () => {
  expect([86_399, 86_400, 109_200].map(hoursText)).toEqual([spanText(86_399), "24 hours", "30 hours 20 minutes"]);
});

test("C13: a spell's price is told to the DM alone, since its name may be a secret", () => {
  const { table } = skirmish();
  for (const coins of [5, 0]) table.send({ type: "price-spell", spell: "Web", coins });
  expect(logOf(table, 6)).toBe("Web now needs components worth 5 coins.\nWeb no longer costs coins.");
  expect(logOf(table, 6, SPECTATOR)).toBe("(secret)\n(secret)");
});

test("in a fight a duration is told in rounds", () => {
  const { table } = skirmish();
  const daze = { type: "add-effect", character: "wren", name: "Dazed", duration: "3 rounds" } as const;
  table.send(daze);
  expect(table.told()).toBe("Wren is Dazed for 3 minutes.");
  table.send({ type: "start-combat", characters: ["wren", "orla", "orc"], foes: ["orc"] });
  table.send({ ...daze, character: "orla" });
  expect(table.told()).toBe("Orla is Dazed for 3 rounds.");
});

test("a line that only ends a turn is quiet", () => {
  const { table } = skirmish();
  table.send({ type: "start-combat", characters: ["wren", "orla", "orc"], foes: ["orc"] });
  table.send({ type: "roll-initiative", rolls: { "party/initiative": [3], "foes/initiative": [2] } });
  expect(table.line().quiet).toBeUndefined();
  table.send({ type: "end-turn", characters: ["orc"] });
  expect([table.line().quiet, table.line(SPECTATOR).quiet]).toEqual([true, true]);
});
