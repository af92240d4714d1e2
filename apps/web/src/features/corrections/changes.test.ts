import { expect, test } from "vitest";
import { changesIn } from "./changes";

const NAMES = ["Bless", "Combine", "Command", "Entangle", "Light"];

function priest({ note, holds, status = "known" }) {
  const spells = Object.fromEntries(NAMES.map((name) => [name, { status, ways: { usual: { note } } }]));
  const widgets = { rack: { kind: "rack", levels: { 1: { holds } } } };
  const casters = { priest: { level: 1, pools: {}, spells, widgets } };
  return { name: "Hesper", hp: { now: 9, max: 9 }, abilities: {}, items: [], effects: {}, casters };
}

function changes(before, after) {
  const preview = { clock: 0, characters: { hesper: { before: priest(before), after: priest(after), unsure: [] } } };
  return changesIn(preview, { clock: 0, seats: {}, options: {} })[0].changes;
}

test("a slot that comes back is one change, however many spells it could hold", () => {
  expect(changes({ holds: "" }, { note: "1 blank", holds: "a 1st-level blank" })).toEqual([
    { what: "Level 1 slots", before: "None", after: "A 1st-level blank" },
  ]);
});

test("many spells that change alike share a row", () => {
  expect(changes({}, { status: "barred" })).toEqual([{ what: "Bless and 4 more", before: "Known", after: "Barred" }]);
});

test("what comes back to a sheet is a change", () => {
  const sheet = (left, armourClass) => ({
    ...priest({}),
    profile: { armourClass },
    uses: { Omen: { left, max: 2, per: "day" } },
  });
  const preview = { clock: 0, characters: { hesper: { before: sheet(1, 4), after: sheet(2, 0), unsure: [] } } };
  expect(changesIn(preview, { clock: 0, seats: {}, options: {} })[0].changes).toEqual([
    { what: "Armour class", before: "4", after: "0" },
    { what: "Omen (uses)", before: "1 of 2 today", after: "2 of 2 today" },
  ]);
});
