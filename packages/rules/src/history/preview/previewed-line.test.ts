import { expect, test } from "vitest";
import { SPECTATOR, THE_DM } from "../../audience/secrets/seen-moment";
import { plainText } from "../../engine/text/prose";
import { applyEntry } from "../../index";
import { skirmish } from "../../testing/party";
import { previewedLine } from "./previewed-line";

const hurt = (character, amount) => ({ type: "hp.lost", character, amount });
const burn = (character, amount) => ({ type: "hp.burned", character, amount });
const heal = (character, amount) => ({ type: "hp.healed", character, amount, kind: "cure", burned: 0, deep: 0 });
const spend = (pool, amount) => ({ type: "pool.spent", character: "wren", as: "wizard", pool, amount });
const stop = (minutes) => ({ type: "clock.advanced", to: 28_800 + minutes * 60 });

/** The line that is foreseen for an entry that may hold any one of these lists of events. */
function foreseen(outcomes, { doubted = [], viewer = THE_DM } = {}) {
  const before = skirmish().table.state;
  const runs = outcomes.map((events) => {
    const entry = { version: 1, seq: 7, at: 0, by: "dm", rolls: [], events };
    return [applyEntry(before, entry)];
  });
  return previewedLine({ runs, lacking: [], doubted: new Map(doubted) }, 0, viewer);
}

test.each([
  ["a pool's total", [spend("mana", 1), spend("strain", 2)], [spend("mana", 3)], "Wren spends 2 strain."],
  ["burning", [burn("wren", 1), burn("orla", 2)], [burn("wren", 3)], "Orla spends 2 hit points."],
  ["healing", [heal("wren", 1), burn("wren", 2)], [heal("wren", 3)], "Wren spends 2 hit points."],
  ["the time that passes", [stop(1), hurt("orla", 2)], [stop(3)], "Orla takes 2 damage."],
])("%s is told whole or not at all", (_total, certain, chancy, told) => {
  const line = foreseen([certain, [...certain, ...chancy]]);
  expect([plainText(line.prose), line.partial, line.clock]).toEqual([told, true, 28_800]);
});

test("the clock's end is certain even when its stops on the way are not", () => {
  const line = foreseen([[stop(9)], [stop(1), hurt("wren", 1), stop(9)]]);
  expect([plainText(line.prose), line.clock]).toEqual(["9 minutes pass.", 29_340]);
});

test("what may happen once or twice is told once, and a sum that hangs on a roll is left out", () => {
  const blow = hurt("orla", 1);
  const line = foreseen([
    [hurt("wren", 2), blow, blow],
    [hurt("wren", 3), blow],
  ]);
  expect(line.sums.map(({ text }) => text)).toEqual(["18 − 1 = 17"]);
  const after = foreseen([1, 2].map((amount) => [hurt("wren", amount), hurt("wren", 5)]));
  expect([plainText(after.prose), after.sums]).toEqual(["Wren takes 5 damage.", []]);
});

test.each([
  [7, "Orla takes 2 damage.", true],
  [8, "Wren takes 1 damage. Orla takes 2 damage.", undefined],
])("in entry 7, one who is doubted from entry %i leaves “%s”", (seq, told, partial) => {
  const line = foreseen([[hurt("wren", 1), hurt("orla", 2)]], { doubted: [["wren", seq]] });
  expect([plainText(line.prose), line.partial]).toEqual([told, partial]);
});

test("a line that its reader would not see is not foreseen", () => {
  expect(foreseen([[heal("orc", 0)]], { viewer: SPECTATOR })).toBeUndefined();
});
