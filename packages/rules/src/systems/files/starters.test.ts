import { describe, expect, test } from "vitest";
import { characterFileOf } from "../../audience/views/character-file";
import { TestTable, THE_DM } from "../../testing/test-table";
import { noticesOf, oddsOf } from "../../testing/written-systems";
import { checkSystem } from "../written/check";
import { SYSTEM_FILES } from ".";

const NIGHT = 8 * 60;

function wizard(system, level, abilities = {}, caster = {}) {
  const spells = [
    "Magic Missile",
    "Web",
    "Fireball",
    ...[0, 6, 7, 9].map((each) => ({ name: `Whim ${each}`, level: each })),
  ];
  return new TestTable().add({
    name: "Kit",
    abilities,
    casters: [{ class: "wizard", level, system, spells, ...caster }],
  });
}

function priest(system, level, abilities = {}) {
  return new TestTable().add({ name: "Kit", abilities, casters: [{ class: "priest", level, system }] });
}

test.each(SYSTEM_FILES)("$id has no problem, and credits its source", (file) => {
  expect(checkSystem(file).problems).toEqual([]);
  expect(file.credit).toBeTruthy();
});

describe("spell points", () => {
  test("the pool goes by level, and stays as at the 20th", () => {
    const points = [1, 2, 3, 10, 12, 20, 25].map((level) => wizard("points-5e", level).pools.points);
    expect(points).toEqual([4, 6, 14, 64, 73, 133, 133]);
  });

  test.each([2, 3, 5, 6, 7, 9, 10, 11, 13].map((cost, at) => [at + 1, cost]))("power %i costs %i", (power, cost) => {
    const kit = wizard("points-5e", 20);
    kit.cast("Magic Missile", { power });
    expect(kit.pools.points).toBe(133 - cost);
  });

  test("a power is from the spell's level to the highest, and must be paid for", () => {
    const kit = wizard("points-5e", 20, {}, { pools: { points: 4 } });
    expect([2, 3, 10].map((power) => kit.refused("cast", { spell: "Fireball", power }))).toEqual([
      "invalid",
      "cannot-afford",
      "too-high",
    ]);
    expect(kit.way("Whim 0").price).toEqual({});
  });

  test("each power from 6 up is used once between full nights", () => {
    const kit = wizard("points-5e", 13);
    kit.cast("Whim 6");
    expect(kit.refused("cast", { spell: "Web", power: 6 })).toBe("not-rested");
    kit.cast("Whim 6", { power: 7 });
    expect(noticesOf(kit)).toEqual(["Powers used: 6th, 7th"]);
    kit.nap(NIGHT - 1);
    expect(kit.refused("cast", { spell: "Whim 7" })).toBe("not-rested");
    kit.nap(1);
    expect([kit.pools.points, noticesOf(kit), kit.way("Whim 7").barred]).toEqual([83, [], undefined]);
  });

  test("a priest knows the whole list", () => {
    expect(priest("points-5e", 1).way("Bless").price).toEqual({ points: 2 });
  });
});

describe("magic dice", () => {
  test("there is a die for each level, up to four, and any known spell can be cast", () => {
    expect([1, 4, 9].map((level) => wizard("magic-dice", level).pools.dice)).toEqual([1, 4, 4]);
    expect(wizard("magic-dice", 1).cast("Whim 9", {}, { casting: 1 })).toContain("cast.released");
  });

  test("each 4, 5 or 6 is spent, and the log gives the dice and their sum", () => {
    const kit = wizard("magic-dice", 4);
    kit.cast("Web", { invest: 3 }, { casting: [3, 4, 6] });
    expect(kit.table.told()).toBe("Kit releases Web, spending 2 dice, then rolls 13 on 3d6.");
    expect(kit.refused("cast", { spell: "Web", invest: 3 })).toBe("cannot-afford");
  });

  test("doubles bring a mishap, and triples only doom, the third of which kills", () => {
    const kit = wizard("magic-dice", 4);
    kit.cast("Web", { invest: 4 }, { casting: [1, 1, 2, 2], mishap: 3 });
    expect([kit.table.told(), kit.pools.doom]).toEqual([expect.stringContaining("rolls 3 on Mishaps"), 0]);
    for (const doom of [1, 2]) {
      kit.cast("Web", { invest: 3 }, { casting: [2, 2, 2] });
      kit.nap(NIGHT);
      expect([kit.pools.doom, kit.activity]).toEqual([doom, "idle"]);
    }
    expect(kit.cast("Web", { invest: 3 }, { casting: [1, 1, 1] })).toContain("cast.released");
    expect([kit.pools.doom, kit.activity]).toEqual([3, "dead"]);
  });

  test("the odds of three dice are exact", () => {
    expect(oddsOf(wizard("magic-dice", 3, {}, { pools: { doom: 2 } }), "Web", { invest: 3 })).toEqual({
      "It works": 0.555556,
      "It works, and Kit suffers a mishap": 0.416667,
      "It works, and Kit dies": 0.027778,
    });
  });
});

describe("roll to cast", () => {
  test.each([
    [16, 9],
    [9, 13],
    [25, 8],
    [1, 16],
  ])("with Intelligence %i, a 2nd-level spell needs a %i", (int, face) => {
    const kit = wizard("roll-to-cast", 3, { int });
    expect(kit.cast("Web", {}, { casting: face })).toContain("cast.released");
    expect(kit.cast("Web", {}, { casting: face - 1 })).toContain("cast.failed");
  });

  test("a row gives the roll, and so does its working", () => {
    const kit = wizard("roll-to-cast", 3, { int: 16 });
    expect(kit.way("Web").note).toBe("d20 + 3 against 12");
    expect(kit.sheet.reasons.wizard.prices.Web.map(({ text }) => text)).toEqual([
      "Casting check: d20 + bonus = d20 + 3",
      "spell.level is 2",
      "It is against: 10 + spell.level = 10 + 2 = 12",
    ]);
  });

  test("spells stop at the 5th level", () => {
    expect(wizard("roll-to-cast", 20).refused("cast", { spell: "Whim 6" })).toBe("too-high");
  });

  test("a natural 20 doubles a number, and a natural 1 is a wizard's mishap", () => {
    expect(oddsOf(wizard("roll-to-cast", 3, { int: 16 }), "Web")).toEqual({
      "It works": 0.55,
      "It fails": 0.35,
      "It works (a natural 20: double one of its numbers)": 0.05,
      "It fails (a natural 1), and Kit suffers a mishap": 0.05,
    });
  });

  test("a failed spell is lost until a full night, as its row and the card say", () => {
    const kit = wizard("roll-to-cast", 3);
    kit.cast("Web", {}, { casting: 2 });
    expect(kit.table.told()).toBe("Kit fails to cast Web and loses Web until a full night.");
    expect([kit.way("Web").barred, noticesOf(kit)]).toEqual([
      "Web is lost until a full night.",
      ["Lost until a full night: Web"],
    ]);
    kit.pass(48 * 60);
    expect(kit.refused("cast", { spell: "Web" })).toBe("not-rested");
    kit.nap(NIGHT);
    expect(kit.way("Web").barred).toBeUndefined();
  });

  test("a priest's natural 1 needs the DM's penance, and then a full night", () => {
    const kit = priest("roll-to-cast", 1, { wis: 18 });
    kit.cast("Bless", {}, { casting: 1 });
    kit.nap(NIGHT);
    const player = kit.table.seat("ana");
    kit.table.send({ type: "hand-over", character: "kit", to: "ana" });
    expect(kit.table.refusal(kit.draft("act", { action: "penance" }), player).code).toBe("forbidden");
    kit.send("act", { action: "penance" });
    expect(kit.refused("cast", { spell: "Bless" })).toBe("not-rested");
    kit.pass(60);
    kit.nap(NIGHT);
    expect(kit.way("Bless").barred).toBeUndefined();
  });
});

describe("spell check", () => {
  const DAY = 24 * 60;

  test("d20 + level + the modifier must reach 10 + twice the spell's level, and a natural 1 fails", () => {
    const kit = wizard("spell-check", 3, { int: 16 });
    expect(kit.cast("Web", {}, { casting: 9 })).toContain("cast.released");
    expect(kit.cast("Web", {}, { casting: 8 })).toContain("cast.failed");
    expect(kit.way("Web").barred).toBe("Web is lost until dawn.");
    expect(wizard("spell-check", 20).cast("Web", {}, { casting: 1 })).toContain("cast.failed");
  });

  test("Strength burns down to 1, and comes back a point at each dawn after a day without burning", () => {
    const kit = wizard("spell-check", 1, { str: 4, int: 10 });
    expect(kit.refused("cast", { spell: "Magic Missile", burn: 4 })).toBe("cannot-afford");
    expect(kit.cast("Magic Missile", { burn: 3 }, { casting: 8 })).toContain("cast.released");
    const mornings = Array.from({ length: 5 }, () => kit.pass(DAY) && kit.view.abilities.str);
    expect(mornings).toEqual([1, 2, 3, 4, 4]);
  });

  test("a priest keeps a failed spell, and gains disapproval until dawn", () => {
    const kit = priest("spell-check", 15);
    expect(kit.refused("cast", { spell: "Bless", burn: 1 })).toBe("invalid");
    expect(kit.cast("Bless", {}, { casting: 2 })).toContain("cast.released");
    kit.cast("Bless", {}, { casting: 1, disapproval: 3 });
    kit.cast("Bless", {}, { casting: 2, disapproval: [4, 4] });
    expect([kit.pools.disapproval, kit.table.told()]).toEqual([3, expect.stringContaining("rolls 8 on Disapproval")]);
    kit.pass(DAY);
    expect(kit.pools.disapproval).toBe(1);
  });

  test("disapproval rises with a plain failure too, and stops at 20", () => {
    const kit = priest("spell-check", 1);
    kit.cast("Bless", {}, { casting: 5 });
    expect(kit.pools.disapproval).toBe(2);
    kit.adjust({ pools: { disapproval: 20 } });
    kit.cast("Bless", {}, { casting: 1, disapproval: 1 });
    expect(kit.pools.disapproval).toBe(20);
  });

  test("lost spells and burned Strength go with the character to another table", () => {
    const kit = wizard("spell-check", 3);
    kit.cast("Web", { burn: 2 }, { casting: 2 });
    const { character } = characterFileOf(kit.table.state, THE_DM, "kit");
    const arrived = new TestTable({}, 9 * 86_400 + 8 * 3_600).add(character);
    expect(noticesOf(arrived)).toEqual(["Strength burned: 2", "Lost until dawn: Web"]);
  });
});

describe("fatigue", () => {
  test("the pool is 3 a level and the modifier, and at least 1", () => {
    expect([wizard("fatigue", 5, { int: 16 }).pools.points, wizard("fatigue", 1, { int: 3 }).pools.points]).toEqual([
      18, 1,
    ]);
  });

  test.each(["cancel", "interrupt"])("the cost is paid at the focus, and to %s loses it only then", (ending) => {
    const kit = wizard("fatigue", 4);
    kit.send("activate", { spell: "Web" });
    kit.send(ending);
    expect(kit.pools.points).toBe(12);
    kit.send("activate", { spell: "Web" });
    kit.send("focus");
    kit.send(ending);
    expect(kit.pools.points).toBe(10);
  });

  test.each([
    [10, []],
    [9, ["Fatigued"]],
    [5, ["Fatigued"]],
    [4, ["Exhausted"]],
  ])("at %i of 18 points the conditions are %o", (points, conditions) => {
    expect(wizard("fatigue", 5, { int: 16 }, { pools: { points } }).caster.conditions).toEqual(conditions);
  });

  test("the gauge marks each condition, and a row warns of the one that it would bring", () => {
    const kit = wizard("fatigue", 5, { int: 16 }, { pools: { points: 12 } });
    expect(kit.caster.widgets.points.marks).toEqual([
      { at: 4, label: "Exhausted" },
      { at: 9, label: "Fatigued" },
    ]);
    expect([kit.way("Web").note, kit.way("Fireball").note]).toEqual([undefined, "then Fatigued"]);
  });

  test("sleep raises the pool to a third, two thirds and full, and never lowers it", () => {
    const kit = wizard("fatigue", 5, { int: 16 }, { pools: { points: 0 } });
    const after = [59, 1, 60, 300, 60].map((minutes) => kit.nap(minutes) ?? kit.pools.points);
    expect(after).toEqual([0, 6, 12, 12, 18]);
    kit.pass(60);
    kit.nap(60);
    expect(kit.pools.points).toBe(18);
  });
});
