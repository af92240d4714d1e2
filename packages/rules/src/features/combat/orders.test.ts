import { expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { fight, order, roll, skirmish, wizard } from "../../testing/party";
import { logOf, refusalsOf } from "../../testing/reading";

const INITIATIVE = { type: "roll-initiative", rolls: { "party/initiative": [3], "foes/initiative": [5] } };
const monsters = (character, fields) => ({ type: "add-monsters", character, name: "Rat", hp: 2, ...fields });

test("C11: an order that does not fit the fight is refused, with the cause", () => {
  const { table, theo, wren } = skirmish();
  const start = { type: "start-combat", characters: ["wren", "orc"], foes: ["orc"] };
  const timing = (character) => ({ type: "time-casting", character, rounds: 1 });
  const endTurn = { type: "end-turn", characters: ["orla"] };
  const refusals = [refusalsOf(table, [{ ...start, foes: ["orla"] }, endTurn, timing("wren"), { type: "end-round" }])];
  table.send(start);
  refusals.push(refusalsOf(table, [start, { type: "join-combat", characters: ["wren"] }, timing("wren")]));
  refusals.push(refusalsOf(table, [wren.draft("cast", { spell: "Web" })], theo));
  table.send(INITIATIVE);
  refusals.push(refusalsOf(table, [{ type: "roll-initiative" }, endTurn, { type: "end-combat", clear: ["wren"] }]));
  expect(refusals.join("\n")).toMatchInlineSnapshot(`
    "invalid: The foe "orla" is not among the characters who are to fight.
    wrong-phase: Nobody has a turn until initiative is rolled.
    wrong-phase: Wren is not casting in a fight.
    wrong-phase: There is no fight going on.
    wrong-phase: A fight is already going on.
    wrong-phase: Wren is already in the fight.
    wrong-phase: Wren is not casting in a fight.
    wrong-phase: In a fight, Wren declares a spell by activating it, and then waits for initiative.
    wrong-phase: Initiative has already been rolled for this round.
    wrong-phase: Orla is not in the fight.
    invalid: Only the DM's own fighters can be cleared, and "wren" is not one."
  `);
});

test("C11: the party's die is rolled first whoever joined first, and a side that is absent rolls none", () => {
  const { table } = skirmish();
  table.send({ type: "start-combat", characters: ["orc"], foes: ["orc"] });
  table.rollDie = () => 4;
  const sides = () => table.send({ type: "roll-initiative", rollRest: true }).rolls.map(({ who }) => who);
  expect(sides()).toEqual(["foes"]);
  table.send({ type: "end-round" });
  table.add({ name: "Troll" });
  table.send({ type: "join-combat", characters: ["troll"], foes: ["troll"] });
  table.add({ name: "Yan" });
  table.send({ type: "join-combat", characters: ["yan"] });
  expect(table.refusal({ type: "roll-initiative" }).roll.label).toBe("The party: Initiative");
  expect(sides()).toEqual(["party", "foes"]);
});

test("C11: the DM times a casting, and its caster takes it out of the fight whole", () => {
  const { table, wren, orla } = skirmish();
  table.send({ type: "start-combat", characters: ["wren", "orla", "orc"], foes: ["orc"] });
  orla.cast("Web");
  wren.send("activate", { spell: "Web" });
  table.send(INITIATIVE);
  const { seq } = table;
  for (const rounds of [3, 0, 2]) wren.send("time-casting", { rounds });
  table.send({ type: "end-round" });
  expect([wren.view.casting.dueRound, orla.view.lastCast.outcome]).toEqual([2, "released"]);
  table.send({ type: "leave-combat", characters: ["wren"] });
  expect(wren.view.casting).toMatchObject({ spell: "Web", dueRound: undefined });
  orla.send("retire");
  table.send({ type: "recall", retired: "orla" });
  expect(Object.keys(table.view().combat.fighters)).toEqual(["orc"]);
  expect(logOf(table, seq, SPECTATOR)).toMatchInlineSnapshot(`
    "Wren will be casting until round 3 ends.
    Wren may release this round.
    Wren will be casting until round 2 ends.
    Round 1 ends.
    Wren leaves the fight.
    Orla retires.
    Orla comes out of retirement."
  `);
});

test("monsters are numbered past those in sight, so that no number betrays a hidden one", () => {
  const { table } = skirmish();
  table.send(monsters("a"));
  table.send(monsters("b", { count: 2 }));
  table.send(monsters("c", { visibility: "hidden" }));
  table.send(monsters("d", { visibility: "hidden" }));
  table.send(monsters("e"));
  table.send(monsters("f", { name: "Bat", count: 2 }));
  table.send(monsters("g", { name: "Bat" }));
  const names = Object.values(table.state.game.characters).map(({ name }) => name);
  expect(names.slice(3)).toEqual(["Rat", "Rat 2", "Rat 3", "Rat 6", "Rat 5", "Rat 4", "Bat 1", "Bat 2", "Bat 3"]);
});

test("a monster that joins a round under way takes its place, and only the DM sees it as a monster", () => {
  const { table } = skirmish({ initiative: "character" });
  wizard(table, "Pell");
  table.send({ type: "start-combat", characters: ["pell"] });
  table.rollDie = () => 4;
  table.send({ type: "roll-initiative", rollRest: true });
  table.send(monsters("rat", { hp: "1d6", rollRest: true }));
  expect(logOf(table, table.seq - 1)).toMatchInlineSnapshot(`
    "Rat appears.
      Hit points of Rat, d6: 4.
      Initiative, d10: 4."
  `);
  const marked = (audience) => table.view(audience).combat.fighters["rat-1"].monster;
  expect([marked("dm"), marked("party")]).toEqual([true, undefined]);
});

test("a Done that waited on a phone while its round ended does not give up the next round's turn", () => {
  const { table, theo } = fight();
  const faces = { wren: 1, orla: 5, orc: 9 };
  const done = { type: "end-turn", characters: ["wren"], basedOn: roll(table, faces).seq };
  table.send({ type: "end-round" });
  const { seq } = roll(table, faces);
  expect(table.refusal(done, theo).code).toBe("stale");
  table.send({ ...done, basedOn: seq }, theo);
  expect(order(table).wren).toBe("1 done");
});

test("a release that arrives after its round is told to wait, and not to declare the spell again", () => {
  const { table, theo, wren } = fight();
  wren.send("activate", { spell: "Web" });
  roll(table, { wren: 1, orla: 5, orc: 9 });
  table.send({ type: "end-round" });
  expect(table.refusal(wren.draft("release"), theo).message).toBe("Wren must wait for round 2's initiative.");
});
