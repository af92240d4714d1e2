import { expect, test } from "vitest";
import { mage } from "../../testing/casters";
import { logOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";
import { confidants, SPECTATOR, THE_DM } from "./seen-moment";

function eventfulDay(visibility) {
  const wren = mage({ visibility }, new TestTable({ deathAt: -10 }));
  const spell = "Web";
  const moves = [
    ["activate", { spell }],
    ["focus"],
    ["cancel"],
    ["activate", { spell }],
    ["damage", { amount: 2 }],
    ["cast", { spell }],
    ["adjust", { pools: { mana: 8 } }],
    ["cast", { spell, push: true }, { "int-check": 20 }],
    ["sleep", { restful: false }],
    ["wake"],
    ["study", { kind: "review" }],
    ["damage", { amount: 28 }],
    ["heal", { amount: 1 }],
    ["damage", { amount: 11 }],
    ["revive"],
  ];
  for (const move of moves) wren.send(...move);
  return wren.table;
}

test("the party sees all that the DM does of an open character", () => {
  const table = eventfulDay("open");
  expect([logOf(table, 1, SPECTATOR), table.view("party"), table.line().unseen]).toEqual([
    logOf(table, 1),
    table.view(),
    undefined,
  ]);
  expect(logOf(table, 1).replace(/\n {2}.*/g, "")).toMatchInlineSnapshot(`
    "Wren joins the table.
    Wren activates Web, spending 1 mana.
    Wren focuses Web, spending 4 mana.
    Wren cancels Web.
    Wren activates Web, spending 1 mana.
    Wren takes 2 damage and loses Web to an interruption, spending 4 mana.
    Wren releases Web, spending 9 mana.
    By the DM's ruling, Wren now has 8 mana.
    Wren fails to cast Web, spending 3 mana.
    Wren falls into a restless sleep.
    Wren wakes.
    Wren begins reviewing the spellbook.
    Wren takes 28 damage, breaks off reviewing the spellbook and falls unconscious.
    Wren heals 1 hit point and comes round.
    Wren takes 11 damage and dies.
    By the DM's ruling, Wren returns to life and now has 1 of 30 hit points."
  `);
});

test("of a masked character the party sees what it does, with no number, die or spell", () => {
  const table = eventfulDay("masked");
  expect(table.view("party").characters).toEqual({ wren: { name: "Wren", visibility: "masked", activity: "idle" } });
  expect(table.events(SPECTATOR, 3)).toEqual([{ type: "cast.activated", character: "wren", masked: true }]);
  expect([table.line().unseen, table.line(SPECTATOR).ruling]).toEqual(["part", undefined]);
  expect(logOf(table, 1, SPECTATOR)).toMatchInlineSnapshot(`
    "Wren appears.
    Wren begins a spell.
    Wren focuses a spell.
    Wren lets a spell go.
    Wren begins a spell.
    Wren is hurt and is interrupted.
    Wren releases a spell.
    (secret)
    Wren loses a spell.
    Wren falls asleep.
    Wren wakes.
    Wren begins to study.
    Wren stops studying and falls unconscious.
    Wren comes round.
    Wren dies.
    Wren returns to life."
  `);
});

test("of a hidden character the party sees only that there was an entry", () => {
  const table = eventfulDay("hidden");
  for (const { seq } of table.entries.slice(1)) {
    expect([table.line(SPECTATOR, seq), table.events(SPECTATOR, seq), table.line(THE_DM, seq).unseen]).toEqual([
      { seq, kind: "secret", undone: false },
      [],
      "all",
    ]);
  }
  expect(table.view("party").characters).toEqual({});
});

test("the clock's stops, a target and a scroll's author do not betray a hidden character", () => {
  const wren = mage();
  const { table } = wren;
  mage({ name: "Lurker", visibility: "hidden" }, table).send("study", { kind: "review" });
  table.advance(90);
  expect(table.events(SPECTATOR)).toEqual([{ type: "clock.advanced", to: 34200 }]);
  wren.send("give", { item: { id: "scroll", type: "scroll", spell: "Web", author: "lurker" } });
  wren.cast("Web", { target: "lurker" });
  const seen = [6, 7].map((seq) => [
    table.events(SPECTATOR, seq),
    table.line(SPECTATOR, seq),
    table.view("party", seq),
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/lurker/i);
  expect(table.told()).toContain("on Lurker");
});

test("the DM's note is the DM's alone", () => {
  const wren = mage();
  wren.adjust({ note: "A spy." });
  expect([wren.view.note, wren.table.view("party").characters.wren.note, wren.table.told(SPECTATOR)]).toEqual([
    "A spy.",
    undefined,
    undefined,
  ]);
});

test("a reveal shows nothing of the past, and one that was rewound is not served again", () => {
  const wren = mage({ visibility: "hidden" });
  const { table } = wren;
  for (const visibility of ["masked", "open"]) wren.adjust({ visibility, pools: { mana: 50 } });
  wren.cast("Web");
  wren.adjust({ visibility: "hidden" });
  const told = () => [2, 3, 4, 5, 6].map((seq) => table.told(SPECTATOR, seq));
  const inSight = "Wren appears.";
  expect(told()).toEqual([
    undefined,
    inSight,
    "Wren is revealed to the party.",
    "Wren releases Web, spending 9 mana.",
    undefined,
  ]);
  table.send({ type: "rewind", to: 3 });
  expect(told()).toEqual([undefined, inSight, undefined, "Wren releases a spell.", undefined]);
  expect(table.view("party", 5).characters.wren).not.toHaveProperty("hp");
  table.send({ type: "rewind", to: 2 });
  expect([told().filter(Boolean), table.view("party", 5).characters]).toEqual([[], {}]);
});

test.each([
  [undefined, [true, true, true, true, true], []],
  ["bo", [false, true, true, false, false], ["ann", "bo"]],
  ["dm", [true, true, false, false, false], ["ann"]],
])("words to %s reach only their two ends, or everyone", (to, heard, ends) => {
  const table = new TestTable();
  const players = ["ann", "bo", "cy"].map((seat) => table.seat(seat));
  const entry = table.send({ type: "say", text: "Run.", to }, players[0]);
  expect([THE_DM, ...players, SPECTATOR].map((viewer) => table.told(viewer) === "Run.")).toEqual(heard);
  expect(confidants(entry)).toEqual(ends);
  expect(table.line(players[0])).toEqual({
    seq: 5,
    kind: "chat",
    undone: false,
    at: 0,
    clock: 28800,
    by: "ann",
    characters: [],
    prose: ["Run."],
    to,
  });
  expect(table.refusal({ type: "say", text: "Run.", to: "dee" }).message).toBe(
    'Nobody at this table has the seat "dee".',
  );
});
