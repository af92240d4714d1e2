import { describe, expect, test } from "vitest";
import { rulebookOf, spellsOf } from "../../engine/scene/rulebook";
import { cellsOf, editRow, formOf, readings, seatAdept } from "../../testing/spirit-adept";

const MYSTIC = { class: "mystic" };

describe("spirit", () => {
  test.each([1, 2, 14, 40])("SR1: at level %i, spirit is 2 more than that", (level) => {
    expect(seatAdept({ level }).pools).toEqual({ spirit: level + 2 });
    expect(seatAdept({ ...MYSTIC, level }).pools).toEqual({ spirit: level + 2 });
  });

  test("SR1: each class has its own column, and the working says that the figure is ours", () => {
    const odo = seatAdept(MYSTIC);
    editRow(odo, "spirit", 2, [1, 8]);
    expect(odo.sheet.reasons.mystic.pools.spirit).toEqual([
      { text: "A level 3 mystic has 8", rule: "SR1", ruling: true },
    ]);
    expect(odo.caster.widgets.spirit).toEqual({ kind: "pips", pool: "spirit", label: "Spirit", tone: "spirit" });
  });

  test("SR1: a full night refills it, once a day", () => {
    const odo = seatAdept({ pools: { spirit: 0 } });
    odo.table.advance(5 * 60);
    odo.send("sleep");
    odo.pass(479);
    expect(odo.pools.spirit).toBe(0);
    odo.pass(1);
    expect(odo.pools.spirit).toBe(5);
    odo.send("wake");
    odo.adjust({ pools: { spirit: 1 } });
    odo.pass(60);
    odo.nap(480);
    expect(odo.pools.spirit).toBe(1);
  });

  test("SR1: the highest scroll level follows the B/X slots", () => {
    const cells = cellsOf(seatAdept(), "scroll-levels");
    expect(cells.map(([wizard]) => wizard)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6]);
    expect(cells.map(([, mystic]) => mystic)).toEqual([0, 1, 1, 2, 2, 4, 5, 5, 5, 5, 5, 5, 5, 5]);
  });
});

describe("the casting roll", () => {
  test("SR2: d20 + level + modifier must reach the target, and it costs 1 spirit either way", () => {
    const odo = seatAdept();
    expect(odo.cast("Nudge", {}, { casting: 5 })).toContain("cast.released");
    expect(readings(odo)).toEqual(["Casting roll: 5 + 5 = 10, against a target of 10. It works."]);
    expect(odo.cast("Nudge", {}, { casting: 4 })).toContain("cast.failed");
    expect(readings(odo)).toEqual(["Casting roll: 4 + 5 = 9, against a target of 10. It fails."]);
    expect(odo.pools.spirit).toBe(3);
    expect(odo.hp.now).toBe(9);
  });

  test("SR2: a mystic casts by Wisdom, even at level 1", () => {
    expect(seatAdept({ ...MYSTIC, level: 1 }).way("Nudge")).toEqual({
      price: { spirit: 1 },
      note: "target 10, roll 10+ · 55%",
      chancy: true,
    });
  });

  test("SR2: the modifier runs from −3 to +3", () => {
    const lowest = (int) =>
      Number(
        seatAdept({}, { abilities: { int } })
          .way("Nudge")
          .note.match(/(\d+)\+/)[1],
      );
    const scores = [1, 3, 4, 5, 6, 8, 9, 12, 13, 15, 16, 17, 18, 25];
    expect(scores.map((score) => 7 - lowest(score))).toEqual([-3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3]);
  });

  test("SR2: a natural 1 fails with a mishap, however easy the cantrip", () => {
    const odo = seatAdept({ level: 20 });
    odo.cast("Nudge", {}, { casting: 1, mishap: 7 });
    expect(odo.table.told()).toBe(
      "Odo fails to cast Nudge (a natural 1), spending 1 spirit, then suffers a mishap: " +
        "“Every knot and buckle on you comes politely undone”.",
    );
    expect(readings(odo)).toEqual(["Casting roll: A natural 1. It fails.", "Mishap: 7."]);
    expect(odo.cast("Nudge", {}, { casting: 2 })).toContain("cast.released");
  });

  test("SR2: a natural 20 works with a boon from the DM's table, however hard the cantrip", () => {
    const odo = seatAdept({ cantrips: [{ name: "Nudge", target: 40 }] });
    editRow(odo, "boons", 19, ["Rain. Of figs."]);
    odo.cast("Nudge", {}, { casting: 20, boon: 20 });
    expect(odo.table.told()).toBe(
      "Odo releases Nudge (a natural 20), spending 1 spirit, then wins a boon: “Rain. Of figs”.",
    );
    expect(readings(odo)).toEqual(["Casting roll: A natural 20. It works.", "Boon: 20."]);
    expect(odo.cast("Nudge", {}, { casting: 19 })).toContain("cast.failed");
  });

  test("SR2: the odds have four outcomes", () => {
    const { outcomes, checks } = seatAdept().forecast("Nudge");
    expect(Object.fromEntries(outcomes.map(({ text, chance }) => [text, chance]))).toEqual({
      "It works": 0.75,
      "It fails": 0.15,
      "It works (a natural 20)": 0.05,
      "It fails (a natural 1), and Odo suffers a mishap": 0.05,
    });
    expect(seatAdept().caster.widgets.cantrips.rows.Nudge.chance).toBe(0.8);
    expect(checks).toEqual([{ label: "Casting roll", needs: "5 or more on d20" }]);
  });

  test.each([
    ["activation", "cancel", 5],
    ["activation", "interrupt", 4],
    ["focus", "cancel", 4],
    ["focus", "interrupt", 4],
  ])("SR2: after the %s, to %s leaves %i spirit", (phase, ending, left) => {
    const odo = seatAdept();
    odo.send("activate", { spell: "Nudge" });
    expect(odo.view.casting.phases).toEqual({ activate: {}, focus: { spirit: 1 }, release: {} });
    if (phase === "focus") odo.send("focus");
    odo.send(ending);
    expect(odo.pools.spirit).toBe(left);
  });
});

describe("out of spirit", () => {
  test("SR3: the last point needs no push", () => {
    const odo = seatAdept({ pools: { spirit: 1 } });
    odo.cast("Nudge", {}, { casting: 10 });
    expect(odo.hp.now).toBe(9);
    expect(odo.way("Nudge").risk).toBe("Burns 1 hit point");
    expect(odo.refused("cast", { spell: "Nudge" })).toBe("needs-push");
  });

  test.each([2, 19])("SR3: a push that rolls %i burns a hit point, which only rest mends", (casting) => {
    const odo = seatAdept({ pools: { spirit: 0 } });
    odo.cast("Nudge", { push: true }, { casting });
    odo.send("heal", { amount: 5, kind: "greater" });
    expect(odo.hp).toEqual({ now: 8, max: 9, burned: 1 });
    odo.send("heal", { amount: 1, kind: "rest" });
    expect(odo.hp).toEqual({ now: 9, max: 9, burned: 0 });
  });

  test("SR3: neither an interruption nor a forced casting burns", () => {
    const odo = seatAdept({ pools: { spirit: 0 } });
    odo.send("activate", { spell: "Nudge", push: true });
    expect(odo.view.casting.phases).toEqual({ activate: {}, focus: {}, release: { hp: 1 } });
    odo.send("interrupt");
    odo.cast("Nudge", { force: true }, { casting: 10 });
    expect(odo.hp.now).toBe(9);
  });

  test("SR3: a cantrip that kills its caster still works, boon and all", () => {
    const odo = seatAdept({ pools: { spirit: 0 } }, { hp: 1 });
    expect(odo.cast("Nudge", { push: true }, { casting: 20, boon: 2 })).toContain("cast.released");
    expect(odo.activity).toBe("dead");
  });

  test("SR3: under a dearer house rule, only the shortfall burns", () => {
    const odo = seatAdept({ pools: { spirit: 1 } });
    editRow(odo, "costs", 0, [3]);
    odo.cast("Nudge", { push: true }, { casting: 10 });
    expect(odo.view.lastCast.paid).toEqual({ spirit: 1, hp: 2 });
  });
});

describe("the cantrip list", () => {
  const grant = (values) => ({ action: "grant-cantrip", values });

  test.each(["cantrips", "mishaps", "boons"])("SR2: there are 20 different %s, which the editor accepts", (id) => {
    const odo = seatAdept();
    const cells = cellsOf(odo, id);
    expect(new Set(cells.map(([first]) => first)).size).toBe(20);
    editRow(odo, id, 0, cells[0]);
  });

  test.each(["2e", "bx"])("SR2: in %s, a new caster can pick any by name, with a target of 7 to 10", (edition) => {
    const cells = cellsOf(seatAdept(), "cantrips");
    const odo = seatAdept({ ...MYSTIC, spells: cells.map(([name]) => name) }, {}, { edition });
    for (const [name, target] of cells) {
      expect([7, 8, 9, 10]).toContain(target);
      expect(odo.caster.spells[name].level).toBe(0);
      expect(odo.way(name).note).toContain(`target ${target},`);
    }
  });

  test("SR2: a new caster picks from the list as edited, which stays out of the catalogue", () => {
    const { table } = seatAdept();
    editRow({ table }, "cantrips", 0, ["Light", 11, "A glow."]);
    const [field] = rulebookOf(table.state).systems.find(({ id }) => id === "spirit").classes.mystic.fields;
    expect([field.path, field.choices[0]]).toEqual([["spells"], { value: "Light", label: "Light" }]);
    const una = table.add({ name: "Una", casters: [{ ...MYSTIC, level: 1, system: "spirit", spells: ["Light"] }] });
    expect(una.way("Light").note).toBe("target 11, roll 10+ · 55%");
    expect(spellsOf(table.state).map(({ name }) => name)).not.toContain("Snuff");
  });

  test("SR2: the working gives the price, the target, the bonus and what it does", () => {
    const { prices } = seatAdept({ spells: ["snuff"] }).sheet.reasons.wizard;
    expect(prices.Snuff).toEqual([
      { text: "Win or lose, an attempt costs 1", rule: "SR2" },
      { text: "The target: 7", rule: "SR2", ruling: true },
      { text: "The caster's level adds 3", rule: "SR2" },
      { text: "Intelligence 16: 3 + 2 = 5", rule: "SR2" },
      { text: "One flame within 30 feet, no larger than a torch's, goes out.", rule: "SR2", ruling: true },
    ]);
    expect(prices.Nudge).toHaveLength(4);
  });

  test("SR2: a target follows the list until the DM sets the caster's own", () => {
    const odo = seatAdept({ spells: ["Snuff"] });
    editRow(odo, "cantrips", 4, ["Snuff", 12, "Out it goes."]);
    expect(odo.way("Snuff").note).toBe("target 12, roll 7+ · 70%");
    odo.adjust({ tallies: { "target:Snuff": 15 } });
    expect(odo.table.told()).toBe("By the DM's ruling, Odo must reach 15 to cast Snuff.");
    expect(formOf(odo, "wizard-numbers").fields).toContainEqual(
      expect.objectContaining({ label: "Target for Snuff", value: 15, min: 1, max: 40 }),
    );
    expect(odo.way("Nudge").note).toBe("target 10, roll 5+ · 80%");
  });

  test("SR2: the DM adds one from the list as edited, even to a sleeper", () => {
    const odo = seatAdept({ spells: ["Snuff"] });
    editRow(odo, "cantrips", 0, ["Hum", 11, "It hums."]);
    editRow(odo, "cantrips", 1, ["constructor", 7, "No book can hold it."]);
    odo.send("sleep");
    const { command, fields, group } = formOf(odo, "wizard-listed-cantrip");
    expect([group, fields[0].path, fields[0].choices.length]).toEqual(["overrule", ["values", "name"], 18]);
    expect(fields[0].choices[0]).toEqual({ value: "Hum", label: "Hum (target 11)" });
    odo.table.send({ ...command, values: { name: "hum" } });
    expect(odo.table.told()).toBe("By the DM's ruling, Odo learns Hum.");
    expect(odo.way("Hum").note).toBe("target 11, roll 6+ · 75%");
  });

  test("SR2: the DM makes one up, which needs a target and a usable name", () => {
    const odo = seatAdept({ spells: cellsOf(seatAdept(), "cantrips").map(([name]) => name) });
    expect(formOf(odo, "wizard-listed-cantrip")).toBeUndefined();
    const { command, fields } = formOf(odo, "wizard-own-cantrip");
    expect(fields.map(({ path }) => path.join("."))).toEqual(["values.name", "values.target"]);
    odo.table.send({ ...command, values: { name: "light", target: 9 } });
    expect([odo.caster.spells.Light.level, odo.way("Light").note]).toEqual([0, "target 9, roll 4+ · 85%"]);
    expect(odo.refused("act", grant({ name: "Hum" }))).toBe("unknown-spell");
    for (const values of [undefined, { name: " " }, { name: "__proto__", target: 7 }, { name: "Hum", target: 41 }]) {
      expect(odo.refused("act", grant(values))).toBe("invalid");
    }
  });

  test("SR2: a player cannot add one", () => {
    const odo = seatAdept();
    const player = odo.table.seat("ann");
    odo.adjust({ owner: "ann" });
    expect(odo.table.refusal(odo.draft("act", grant({ name: "Snuff" })), player).code).toBe("forbidden");
  });

  test("SR6: a spell that the DM writes into the book has a target of 8 + its level", () => {
    expect(seatAdept({ level: 5, spells: ["Fire Ball"] }).way("Fire Ball").note).toBe("target 11, roll 4+ · 85%");
  });
});
