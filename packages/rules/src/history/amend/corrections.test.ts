import { expect, test } from "vitest";
import { SPECTATOR, THE_DM } from "../../audience/secrets/seen-moment";
import { cappedTable } from "../../index";
import { correct } from "../../testing/amending";
import { skirmish, wizard } from "../../testing/party";
import { logOf } from "../../testing/reading";

const STRIKE = { strike: true };
const harm = (character, amount) => ({ command: { type: "damage", character, amount } });

/** Wren pushes Web with 8 of its 9 mana, and fails her check. */
function failedPush() {
  const party = skirmish();
  party.wren.adjust({ pools: { mana: 8 } });
  party.table.send(party.wren.draft("cast", { spell: "Web", push: true }, { "int-check": 19 }), party.theo);
  return { ...party, cast: party.table.seq };
}

test("a struck line is undone, later play is kept, and the whole batch is one move", () => {
  const { table, theo, wren } = skirmish();
  wren.send("damage", { amount: 5 });
  table.send({ type: "say", text: "Ouch." }, theo);
  table.send(wren.draft("cast", { spell: "Web" }), theo);
  expect(correct(table, 7, STRIKE)).toEqual([10, 11, 12]);
  expect([wren.hp.now, wren.pools.mana]).toEqual([18, 90]);
  const batch = { first: 10, last: 12 };
  expect([7, 8, 10, 11, 12].map((seq) => table.line(theo, seq))).toMatchObject([
    { undone: true },
    { undone: false, kind: "chat" },
    { kind: "rewind", rewoundTo: 6, batch, mark: { kind: "correction", label: "The DM corrects a line" } },
    { origin: 7, characters: ["wren"], dropped: "The DM struck it.", corrected: { note: "it was struck" } },
    { kind: "play", origin: 9, by: "theo", batch, corrected: undefined, mark: undefined, undone: false },
  ]);
  expect(logOf(table, 9, theo)).toMatchInlineSnapshot(`
    "The DM strikes “Wren takes 5 damage.”
    Wren takes 5 damage.
    Wren releases Web, spending 9 mana.
      mana | 99 − 1 = 98 | to activate
      mana | 98 − 4 = 94 | to focus
      mana | 94 − 4 = 90 | the rest of 9
      Web lasts: 2 turns/level"
  `);
  expect(correct(table, 11, STRIKE)).toEqual({ code: "invalid", message: "That line is already struck." });
  expect(table.refusal({ type: "undo", entry: 12 }, theo).code).toBe("forbidden");
  table.send({ type: "undo", entry: 11 });
  expect([table.told(), wren.hp.now]).toEqual(["The DM brings back “Wren takes 5 damage.”", 13]);
});

test("a corrected face decides the line again, and the server rolls what is newly needed", () => {
  const { table, wren, cast } = failedPush();
  table.rollDie = () => 7;
  correct(table, cast, { rolls: { "wren/int-check": [4] } });
  expect([wren.hp.now, wren.pools.mana, table.line().by]).toEqual([17, 0, "theo"]);
  expect(table.line().corrected).toMatchObject({ how: "rolls", note: "the d20 was 4, not 19" });
  expect(table.line().rolls).toMatchObject([
    { purpose: "int-check", faces: [4], typed: 1 },
    { purpose: "system-shock", faces: [7], typed: 0 },
  ]);
});

test("a correction lays its faces over the first dice, and keeps the rest as they fell", () => {
  const { table, theo } = skirmish();
  table.rollDie = () => 5;
  table.send({ type: "roll", notation: "3d6", rolls: { "theo/roll": [1, 2] }, rollRest: true }, theo);
  correct(table, 7, { rolls: { "theo/roll": [6] } });
  expect(table.line()).toMatchObject({ total: 13, rolls: [{ faces: [6, 2, 5], typed: 2 }] });
  correct(table, 9, { rolls: { "theo/roll": [6, 3, 5] } });
  expect(table.line().rolls).toMatchObject([{ faces: [6, 3, 5], typed: 2 }]);
  expect(table.line().corrected.note).toBe("the 3d6 was 6, 3, 5, not 1, 2, 5");
});

test.each([
  [20, "it was rolled again and the d20 was 20, not 19"],
  [19, "it was rolled again"],
])("a reroll that shows %i says so, and goes on saying so after an earlier line is corrected", (face, note) => {
  const { table, cast } = failedPush();
  table.rollDie = () => face;
  correct(table, cast, { reroll: true });
  expect(table.line().corrected).toMatchObject({ how: "reroll", note });
  correct(table, cast - 1, { command: { type: "adjust", character: "wren", pools: { mana: 7 } } });
  expect(table.line()).toMatchObject({ origin: cast, corrected: { note }, rolls: [{ faces: [face], typed: 0 }] });
});

test("a correction that makes no sense is refused, and says why", () => {
  const { table, cast } = failedPush();
  const refusals = [
    correct(table, cast, {}),
    correct(table, cast, { strike: true, reroll: true }),
    correct(table, cast - 1, { reroll: true }),
    correct(table, cast, { command: { type: "say", text: "Hello." } }),
    correct(table, cast, { command: { type: "remove-spells", spells: [{ name: "Zap", list: "wizard" }] } }),
    correct(table, cast, { command: { type: "damage", character: "wren" } }),
    correct(table, cast, harm("nobody", 1)),
    correct(table, cast, { rolls: { "wren/int-check": [21] } }),
    correct(table, cast, { rolls: { "wren/luck": [1] } }),
    correct(table, cast, { command: { type: "cast", character: "wren", spell: "Web" } }),
  ];
  expect(refusals.map(({ code, message }) => `${code}: ${message}`).join("\n")).toMatchInlineSnapshot(`
    "invalid: Say how to correct the line with one of "strike", "reroll", "rolls", "command" and "takeBack".
    invalid: Say how to correct the line with one of "strike", "reroll", "rolls", "command" and "takeBack".
    invalid: No dice were rolled for that line.
    invalid: "say" is no move in the game, so it cannot take the place of one.
    invalid: "remove-spells" is no move in the game, so it cannot take the place of one.
    invalid: "amount" is missing.
    not-found: There is no character "nobody" at this table.
    invalid: Wren: Intelligence check is a d20, which has no face 21.
    unused-roll: Nothing called for the 1 given as "wren/luck".
    needs-push: Web needs a push. Burns 1 hit point."
  `);
  expect(table.seq).toBe(cast);
});

test("C14: the DM can force a replacement past the rules", () => {
  const { table, wren, cast } = failedPush();
  correct(table, cast, { command: { type: "cast", character: "wren", spell: "Fireball" }, force: true });
  expect([wren.pools.mana, wren.hp.now]).toEqual([0, 18]);
  expect(table.line()).toMatchObject({ ruling: true, corrected: { how: "command", note: "the DM changed it" } });
});

test("a later command that no longer stands keeps its place, its words and the reason", () => {
  const { table, wren, orla } = skirmish();
  orla.send("damage", { amount: 1 });
  wren.send("damage", { amount: 1 });
  wren.cast("Web");
  const [, , dropped] = correct(table, 8, harm("wren", 18));
  const line = table.line(SPECTATOR, dropped);
  expect([wren.activity, table.told(SPECTATOR)]).toEqual(["dead", "Wren releases Web, spending 9 mana."]);
  expect(line.dropped).toMatchInlineSnapshot(`"Wren is dead."`);
  correct(table, 7, STRIKE);
  expect(table.line(SPECTATOR)).toMatchObject({ origin: 9, dropped: line.dropped });
});

test.each([
  ["a masked caster", "masked", undefined, "Ash releases a spell."],
  ["a masked target", "open", "orc", "Ash releases Web on Orc, spending 9 mana."],
])("the party is not told why a line about %s was dropped", (_about, visibility, target, told) => {
  const { table } = skirmish();
  const ash = wizard(table, "Ash", { visibility });
  ash.send("damage", { amount: 1 });
  ash.cast("Web", { target });
  correct(table, 8, harm("ash", 18));
  expect([table.told(SPECTATOR), table.line(SPECTATOR).dropped]).toEqual([told, "It can no longer be done."]);
  expect(table.line().dropped).toContain("Ash");
});

test("a secret line stays secret when it is struck, or replaced by an open one", () => {
  for (const correction of [STRIKE, harm("wren", 2)]) {
    const { table } = skirmish();
    wizard(table, "Lurker", { visibility: "hidden" }).cast("Web");
    correct(table, 8, correction);
    expect([table.line(SPECTATOR).kind, table.line(THE_DM).kind]).toEqual(["secret", "play"]);
  }
});

test("striking the line that masked a character does not unmask what it did since", () => {
  const { table, wren } = skirmish();
  wren.adjust({ visibility: "masked" });
  wren.cast("Web");
  correct(table, 7, STRIKE);
  expect([wren.view.visibility, table.told(SPECTATOR)]).toEqual(["open", "Wren releases a spell."]);
  expect(table.entries.at(-1).copy).toEqual({ origin: 8, veiled: { wren: "masked" } });
  expect(cappedTable(table.moment()).game.characters).toMatchObject({
    wren: { name: "Wren", visibility: "masked" },
    orla: { visibility: "open" },
  });
  expect(cappedTable(table.moment(6))).toEqual(table.states[6]);
});

test.each([
  ["damage", { type: "damage", character: "lurker", amount: 1 }],
  ["a roll", { type: "roll", character: "lurker", notation: "d6", rolls: { "lurker/roll": [3] } }],
  ["a spell's target", { type: "activate", character: "wren", spell: "Web", target: "lurker" }],
])("a struck line of %s is withdrawn from the party with the reveal that it rested on", (_kind, draft) => {
  const { table } = skirmish();
  for (const name of ["Lurker", "Other"]) wizard(table, name, { visibility: "hidden" }).adjust({ visibility: "open" });
  const [, struck] = correct(table, table.send(draft).seq, STRIKE);
  table.send({ type: "rewind", to: 9 });
  expect(table.line(SPECTATOR, struck).dropped).toBe("The DM struck it.");
  table.send({ type: "rewind", to: 7 });
  expect(table.line(SPECTATOR, struck).kind).toBe("secret");
});

test("correcting a line settles the disputes over it, and no others", () => {
  const { table, theo, priya, wren } = skirmish();
  wren.send("damage", { amount: 5 });
  table.send({ type: "dispute", entry: 7, note: "It missed." }, theo);
  table.send({ type: "dispute", entry: 6, note: "No orcs here." }, priya);
  const [notice] = correct(table, 7, STRIKE);
  expect(table.told(theo, notice)).toBe("The DM strikes “Wren takes 5 damage.” That settles Theo's dispute.");
  expect(table.view().disputes.map(({ entry }) => entry)).toEqual([6]);
});

test("C12: an effect that waited for real dice waits again, so that the line that rolled them still stands", () => {
  const { table, wren } = skirmish();
  wren.send("damage", { amount: 1 });
  wren.send("add-effect", { name: "Gloom", duration: "1d6 turns" });
  wren.send("time-effect", { effect: "Gloom" }, { "effect-duration": 3 });
  correct(table, 7, STRIKE);
  expect([wren.view.effects.Gloom.endsAt, table.line().dropped]).toEqual([28_800 + 1_800, undefined]);
});

test("a later line keeps the table's own spells as they were when it was played", () => {
  const { table, wren } = skirmish();
  const spells = [{ name: "Zap", list: "wizard" }];
  wren.send("damage", { amount: 1 });
  table.send({ type: "add-spells", spells: [{ ...spells[0], level: 1 }] });
  wren.adjust({ addSpells: ["Zap"] });
  table.send({ type: "set-options", options: { deathAt: -10, dice: "server" } });
  table.send({ type: "set-options", options: { dice: "physical" } });
  table.send({ type: "remove-spells", spells });
  correct(table, 7, STRIKE);
  expect([wren.status("Zap"), table.view().options]).toMatchObject(["known", { deathAt: -10, dice: "physical" }]);
});

test("each die is matched to its own old face, and a reader who saw no dice is not told of any", () => {
  const { table, wren } = skirmish();
  wren.adjust({ pools: { mana: 8, strain: 0 }, visibility: "masked" });
  wren.cast("Fireball", { push: true }, { "con-check": 2, "int-check": 19 });
  correct(table, 8, { rolls: { "wren/int-check": [20] } });
  expect(table.line().rolls.map(({ faces }) => faces)).toEqual([[2], [20]]);
  expect(table.line().corrected.note).toBe("the d20 was 20, not 19");
  expect(table.line(SPECTATOR).corrected).toMatchObject({ how: "command", note: "the DM changed it" });
  table.rollDie = () => 20;
  correct(table, 10, { reroll: true });
  expect(table.line(SPECTATOR).corrected).toMatchObject({ how: "command", note: "the DM changed it" });
});

test("a range that 0.1.0 took for a subtraction survives a correction, but cannot be written anew", () => {
  const { table, wren } = skirmish();
  const { seq } = table.send(wren.draft("damage", { amount: 5 }));
  const rats = table.send({ type: "add-monsters", character: "rat", name: "Rat", hp: 1 });
  rats.command.hp = "2-8";
  const [copy] = correct(table, seq, STRIKE).slice(-1);
  expect(table.view().characters["rat-1"].hp.max).toBe(1);
  const command = { type: "add-monsters", character: "rat", name: "Rat", hp: "3-18" };
  expect(correct(table, copy, { command }).message).toMatch(/Did you mean 3d6/);
});
