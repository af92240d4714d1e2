import { expect, test } from "vitest";
import { mage, thalis, valniss } from "../../testing/casters";
import { refusalsOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";

test("C1: a table opens at 08:00 with a round of a minute, unless the DM says otherwise", () => {
  expect(new TestTable().view()).toMatchObject({ clock: 28800, roundSeconds: 60, name: "The Drowned Abbey" });
  expect(new TestTable({ edition: "bx" }, 0).view()).toMatchObject({ clock: 0, roundSeconds: 10 });
});

test("C1: the clock moves by minutes, by seconds or to the next dawn, and not by casting", () => {
  const wren = mage();
  wren.cast("Web");
  const clocks = [{ minutes: 2 }, { seconds: 10 }, { until: "dawn" }, { until: "dawn" }].map(
    (step) => wren.table.send({ type: "advance", ...step }) && wren.table.view().clock,
  );
  expect(clocks).toEqual([28920, 28930, 30 * 3600, 54 * 3600]);
  const steps = [{}, { minutes: 1, seconds: 1 }, { minutes: -1 }, { minutes: 525_601 }, { until: "ready" }];
  expect(
    refusalsOf(
      wren.table,
      steps.map((step) => ({ type: "advance", ...step })),
    ),
  ).toMatchInlineSnapshot(`
    "invalid: Say how far to move the clock with one of "minutes", "seconds" and "until".
    invalid: Say how far to move the clock with one of "minutes", "seconds" and "until".
    invalid: "minutes" must be at least 1.
    invalid: "minutes" must be at most 525,600.
    invalid: Nobody is waiting on a night, a study or a faint."
  `);
});

test("C1: whatever falls due happens in order, whoever it befalls", () => {
  const wizard = valniss({ mana: 25 });
  const bard = thalis(undefined, wizard.table);
  wizard.cast("Antimagic Shell", { push: true }, { "int-check": 1, "system-shock": 100, unconscious: 3 });
  bard.send("study", { kind: "review", minutes: 20 });
  const { events } = bard.table.send({ type: "advance", until: "ready" });
  expect(events.map(({ type, to }) => to ?? type)).toEqual([30000, "study.ended", 30600, "character.recovered"]);
});

test("C4: only an idle character can begin anything, and sleep lasts until waking", () => {
  const beginnings = (wren) => [
    wren.draft("cast", { spell: "Web" }),
    wren.draft("sleep"),
    wren.draft("study", { kind: "review" }),
  ];
  const occupied = [
    ["activate", { spell: "Web" }],
    ["sleep"],
    ["study", { kind: "review", minutes: 9000 }],
    ["damage", { amount: 39 }],
    ["damage", { amount: 40 }],
  ].map(([type, fields]) => {
    const wren = mage({}, new TestTable({ deathAt: -10 }));
    wren.send(type, fields);
    wren.pass(3000);
    return [...new Set(refusalsOf(wren.table, beginnings(wren)).split("\n"))];
  });
  expect(occupied.join("\n")).toMatchInlineSnapshot(`
    "busy (forceable): Wren is casting.
    busy (forceable): Wren is asleep.
    busy (forceable): Wren is studying.
    busy (forceable): Wren is unconscious.
    busy: Wren is dead."
  `);
});

test("C5: a phase out of turn is refused", () => {
  const wren = mage();
  const after = (type, fields, wrong) =>
    wren.send(type, fields) &&
    refusalsOf(
      wren.table,
      wrong.map((each) => wren.draft(each)),
    );
  const refusals = [
    after("heal", { amount: 1 }, ["focus", "release", "cancel", "interrupt", "wake", "revive"]),
    after("activate", { spell: "Web" }, ["release"]),
    after("focus", {}, ["focus"]),
  ];
  expect(refusals.join("\n")).toMatchInlineSnapshot(`
    "wrong-phase: Wren has no spell to focus.
    wrong-phase: Wren has no spell to release.
    wrong-phase: Wren is neither casting nor studying.
    wrong-phase: Wren is not casting.
    wrong-phase: Wren is not asleep.
    wrong-phase: Wren is neither dead nor unconscious.
    wrong-phase: Wren must focus first.
    wrong-phase: Wren is already focused."
  `);
});

test("C6: a casting whose pool shrinks on the way needs a push at its next phase", () => {
  const wren = mage();
  wren.send("activate", { spell: "Web" });
  wren.adjust({ pools: { mana: 7 } });
  expect(wren.refused("focus")).toBe("needs-push");
  wren.send("focus", { push: true });
  wren.send("release", { push: true }, { "int-check": 1, "system-shock": 1 });
  expect(wren.hp).toEqual({ now: 29, max: 30, burned: 1 });
});

test("C14: forcing a command ends what the character was doing, but not death", () => {
  const wren = mage({}, new TestTable({ deathAt: -10 }));
  const force = true;
  wren.send("activate", { spell: "Web" });
  expect(wren.send("sleep", { force })).toContain("cast.cancelled");
  expect(wren.send("study", { kind: "review", force })).toContain("sleep.ended");
  wren.send("damage", { amount: 30 });
  expect(wren.cast("Sleep", { force })).toEqual(
    expect.arrayContaining(["character.recovered", "cast.released", "character.collapsed"]),
  );
  expect(wren.table.line().ruling).toBe(true);
  wren.send("damage", { amount: 30 });
  expect(wren.refused("sleep", { force })).toBe("busy");
});

test("C14: a forced command that must be refused rolls nothing, though ending a sleep would", () => {
  const casters = [{ class: "wizard", level: 5, system: "spell-points", spells: ["Web"] }];
  const ash = new TestTable({ dice: "server" }).add({ name: "Ash", abilities: { int: 16 }, casters });
  ash.cast("Web");
  ash.send("sleep");
  ash.pass(200);
  expect(ash.refused("cast", { spell: "Whim", force: true })).toBe("unknown-spell");
  expect(ash.refused("study", { kind: "learn", spell: "Web", force: true })).toBe("invalid");
});
