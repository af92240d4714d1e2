import { expect, test } from "vitest";
import { openScene } from "../../features/open-scene";
import { editRow, formOf, rackOf, refusalOf, seatCaster } from "../../testing/slotted-casters";
import { PREPARING } from "./tables";

const REDUCE = { name: "Enlarge", reversed: true };

const prepare = (caster, prepared, more) => caster.send("study", { kind: "prepare", prepared, ...more });
const refusal = (caster, prepared) => refusalOf(caster, "study", { kind: "prepare", prepared });
const minutesLeft = ({ view, table }) => (view.study.ends - table.view().clock) / 60;

function routineOf({ table, id }) {
  const { system, actor } = openScene(table.state).caster(id, "wizard");
  return system.routine(actor);
}

test("BL3: preparing takes 10 minutes a level of what is new, and the list replaces the old one", () => {
  const ysolde = seatCaster("blanks", { prepared: ["Sleep", "Knock", "Fireball"] });
  ysolde.nap(480);
  prepare(ysolde, ["Fireball", "sleep", "Sleep", "Sleep", REDUCE, 2]);
  expect(ysolde.table.told()).toBe("Ysolde begins preparing spells.");
  expect(minutesLeft(ysolde)).toBe(50);
  ysolde.pass(50);
  expect(ysolde.table.told()).toContain("Ysolde prepares Sleep ×2, Enlarge reversed and a 2nd-level blank.");
  expect(rackOf(ysolde)).toEqual([
    "1st level, 4 of 4: Sleep ×3 and Enlarge reversed",
    "2nd level, 1 of 2: a 2nd-level blank",
    "3rd level, 1 of 1: Fireball",
  ]);
  expect(ysolde.caster.widgets.pending).toBeUndefined();
});

test("BL3: each preparing needs a full night since the last, but a caster's first needs none", () => {
  const ysolde = seatCaster("slots");
  prepare(ysolde, ["Sleep"]);
  ysolde.pass(10);
  expect(refusal(ysolde, ["Web"])).toBe("not-rested: Ysolde needs a full night before preparing again.");
  expect(refusal(ysolde, [])).toMatch(/^not-rested/);
  ysolde.nap(479);
  expect(refusal(ysolde, ["Web"])).toMatch(/^not-rested/);
  ysolde.nap(1);
  expect(rackOf(ysolde)[0]).toBe("1st level, 1 of 4: Sleep");
  expect(prepare(ysolde, ["Web"])).toContain("study.began");
});

test("BL3: a list with nothing new takes no time, and does not use up the night", () => {
  const ysolde = seatCaster("slots", { prepared: ["Sleep", "Web"] });
  ysolde.nap(480);
  prepare(ysolde, ["Web"]);
  expect(ysolde.table.told()).toContain("prepares nothing new");
  expect(rackOf(ysolde)[0]).toBe("1st level, 0 of 4: nothing");
  expect(prepare(ysolde, ["Sleep"])).toContain("study.began");
});

test.each([
  ["wizard", "no-book"],
  ["bard", "no-book"],
  ["priest", undefined],
])("BL3: a %s who prepares without the book is refused as %s", (as, code) => {
  const caster = seatCaster("blanks", { class: as });
  caster.adjust({ hasBook: false });
  expect(caster.table.attempt(caster.draft("study", { kind: "prepare", prepared: [1] })).refusal?.code).toBe(code);
});

test.each([
  [["Web", "Knock", "Web"], "no-slot: Ysolde has 2 slots of the 2nd level, and that list needs 3."],
  [["Fly"], "unknown-spell: Ysolde does not know Fly."],
  [["Summon Lunch"], "unknown-spell: Ysolde does not know Summon Lunch."],
  [[{ name: "Sleep", reversed: true }], "invalid: Sleep has no reverse."],
  [[1], "invalid: Ysolde's slots hold spells, and no blanks."],
  [undefined, "invalid: Give the whole list of what to prepare."],
])("BL3: the list %j is refused", (prepared, expected) => {
  expect(refusal(seatCaster("slots"), prepared)).toBe(expected);
});

test("BL3: blanks take up slots too, also for a new caster", () => {
  expect(refusal(seatCaster("blanks"), [0])).toBe("no-slot: There are no slots below the 1st level.");
  expect(() => seatCaster("blanks", { prepared: ["Fireball", 3] })).toThrow("has 1 slot of the 3rd level");
});

test("C4: a broken preparing keeps the slots it reached, and only the rest can follow without a night", () => {
  const ysolde = seatCaster("slots");
  prepare(ysolde, ["Web", "Sleep", "Fireball"]);
  ysolde.pass(30);
  ysolde.send("damage", { amount: 1 });
  expect(ysolde.table.told()).toBe("Ysolde takes 1 damage and breaks off, having prepared Sleep and Web.");
  expect(ysolde.caster.widgets.pending.text).toBe("Still to prepare: Fireball");
  ysolde.cast("Web");
  expect(refusal(ysolde, ["Web", "Sleep", "Fireball"])).toMatch(/^not-rested/);
  expect(routineOf(ysolde)).toEqual({ kind: "prepare", prepared: ["Sleep", "Fireball"] });
  ysolde.send("study", routineOf(ysolde));
  ysolde.pass(30);
  ysolde.cast("Fireball");
  expect(refusal(ysolde, ["Fireball"])).toMatch(/^not-rested/);
});

test("C4: a preparing broken off before its first slot loses nothing", () => {
  const ysolde = seatCaster("slots", { prepared: ["Sleep"] });
  ysolde.nap(480);
  prepare(ysolde, ["Web"]);
  ysolde.pass(19);
  ysolde.send("cancel");
  expect(rackOf(ysolde).slice(0, 2)).toEqual(["1st level, 1 of 4: Sleep", "2nd level, 0 of 2: nothing"]);
  expect(routineOf(ysolde).prepared).toEqual(["Sleep", "Web"]);
  expect(prepare(ysolde, ["Knock"])).toContain("study.began");
});

test("C10: a preparing keeps the pace at which it began", () => {
  const ysolde = seatCaster("slots");
  editRow(ysolde, PREPARING, 0, [15]);
  prepare(ysolde, ["Web"]);
  editRow(ysolde, PREPARING, 0, [600]);
  expect(minutesLeft(ysolde)).toBe(30);
  ysolde.pass(30);
  expect(ysolde.way("Web").note).toBe("1 prepared");
});

test("BL3: the morning's routine is the last list, as far as it can still be prepared", () => {
  const ysolde = seatCaster("blanks", { prepared: ["Sleep", REDUCE, 1, "Web", "Knock", 3] });
  ysolde.cast("Sleep");
  expect(routineOf(ysolde)).toBeUndefined();
  ysolde.nap(480);
  expect(routineOf(ysolde).prepared).toEqual(["Sleep", REDUCE, 1, "Web", "Knock", 3]);
  ysolde.adjust({ level: 3, spells: { Web: null } });
  expect(routineOf(ysolde).prepared).toEqual(["Sleep", REDUCE, "Knock"]);
  ysolde.adjust({ hasBook: false });
  expect(routineOf(ysolde)).toBeUndefined();
});

test("BL3: with nothing used there is no routine", () => {
  const ysolde = seatCaster("slots", { prepared: ["Sleep"] });
  ysolde.nap(480);
  expect(routineOf(ysolde)).toBeUndefined();
});

test("BL3: the form offers the rack with the usual list, and what it sends is prepared", () => {
  const ysolde = seatCaster("blanks", { level: 3, spells: ["Enlarge", "Web"], prepared: ["Web"] });
  ysolde.cast("Web");
  ysolde.nap(480);
  const { command, fields, group } = formOf(ysolde, "prepare");
  expect(group).toBe("study");
  expect(fields).toMatchObject([
    {
      kind: "rack",
      path: ["prepared"],
      value: ["Web"],
      slots: [2, 1],
      spells: [
        { name: "Enlarge", level: 1, reversible: true },
        { name: "Web", level: 2 },
      ],
      allowsBlanks: true,
      mana: { costs: [1, 2], max: 3 },
      time: { levelMinutes: 10, held: [] },
    },
  ]);
  ysolde.table.send({ ...command, prepared: [1, { name: "Enlarge", reversed: true }] });
  ysolde.pass(20);
  expect(rackOf(ysolde)[0]).toBe("1st level, 2 of 2: a 1st-level blank and Enlarge reversed");
});

test("BL3: a caster with no slot has no form to prepare, and a priest none to learn", () => {
  const bard = seatCaster("slots", { class: "bard", level: 1 });
  const priest = seatCaster("slots", { class: "priest" });
  const offered = [bard, priest].map((each) => ["prepare", "learn"].filter((id) => formOf(each, id)));
  expect(offered).toEqual([["learn"], ["prepare"]]);
});

test("C14: the DM can force a list past the night, the book, the slots and the spells known", () => {
  const ysolde = seatCaster("slots", { prepared: ["Sleep"] });
  ysolde.adjust({ hasBook: false });
  prepare(ysolde, ["Fly", "Fireball"], { force: true });
  ysolde.pass(60);
  expect(rackOf(ysolde)[2]).toBe("3rd level, 2 of 1: Fly and Fireball");
});

test("C14: the DM, and no player, can set the whole rack at any time", () => {
  const ysolde = seatCaster("slots", { prepared: ["Sleep"] });
  const player = ysolde.table.seat("ann");
  ysolde.adjust({ owner: "ann" });
  ysolde.send("sleep");
  const { command, fields, group } = formOf(ysolde, "set-prepared");
  expect([group, fields[0].value]).toEqual(["overrule", ["Sleep"]]);
  expect(ysolde.table.refusal(command, player).code).toBe("forbidden");
  expect(ysolde.table.refusal({ ...command, prepared: [1] }).code).toBe("invalid");
  expect(ysolde.table.refusal(command).message).toBe("Give the whole list of what is prepared.");
  ysolde.table.send({ ...command, prepared: ["Web"] });
  expect(ysolde.table.told()).toBe("By the DM's ruling, Ysolde has Web prepared.");
  expect(rackOf(ysolde).slice(0, 2)).toEqual(["1st level, 0 of 4: nothing", "2nd level, 1 of 2: Web"]);
});

test("C14: the DM can set how many of each are left, and whether the caster is rested", () => {
  const ysolde = seatCaster("blanks", { prepared: ["Sleep", "Web"] });
  ysolde.adjust({ tallies: { "spell:Sleep": 0, "blank:1": 2, rested: 1 } });
  expect(ysolde.table.told()).toBe(
    "By the DM's ruling, Ysolde no longer has Sleep prepared, has a 1st-level blank ×2 prepared and may prepare again.",
  );
  expect(rackOf(ysolde).slice(0, 2)).toEqual(["1st level, 2 of 4: a 1st-level blank ×2", "2nd level, 1 of 2: Web"]);
  expect(routineOf(ysolde)).toBeDefined();
  expect(refusalOf(ysolde, "adjust", { tallies: { "spell:Web": 3 } })).toBe(
    "invalid: Web: how many are prepared must be from 0 to 2.",
  );
  ysolde.adjust({ tallies: { rested: 0 } });
  expect(ysolde.table.told()).toContain("needs a full night before preparing");
  expect(refusal(ysolde, ["Knock"])).toMatch(/^not-rested/);
});
