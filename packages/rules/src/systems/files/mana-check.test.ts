import { describe, expect, test } from "vitest";
import { rulebookOf } from "../../engine/scene/rulebook";
import { TestTable } from "../../testing/test-table";

/** Ysolde, a level 5 wizard with 15 mana. */
function seat(caster = {}, options = {}) {
  return new TestTable({ edition: "bx", ...options }).add({
    name: "Ysolde",
    abilities: { int: 18 },
    casters: [{ class: "wizard", level: 5, system: "mana-check", spells: ["Sleep", "Web"], ...caster }],
  });
}

function edit({ table }, name, index, row) {
  const id = `mana-check.${name}`;
  const { cells } = rulebookOf(table.state).tables.find((each) => each.id === id);
  table.send({ type: "edit-rules", tables: { [id]: cells.with(index, row) } });
  return cells;
}

function reading({ table }) {
  return table.line().rolls[0].reading;
}

describe("mana", () => {
  test.each([
    ["bx", [11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 26, 29, 31, 32, 32]],
    ["2e", [11, 12, 13, 15, 17, 18, 20, 22, 23, 25, 28, 31, 35, 36, 38, 41, 43, 44, 45, 47, 47]],
  ])("in %s it is 10 and the wizard's slots, level by level", (edition, figures) => {
    expect(figures.map((_, index) => seat({ level: index + 1 }, { edition }).pools.mana)).toEqual(figures);
  });

  test("the working shows both parts, and the pool is drawn", () => {
    const ysolde = seat();
    expect(ysolde.sheet.reasons.wizard.pools.mana.map(({ text }) => text)).toMatchInlineSnapshot(`
      [
        "Mana before slots: figures(1) = 10",
        "edition is "bx"",
        "slots_bx.sum(level) is 5",
        "level is 5",
        "Slots at this level: slots_bx.sum(level) = 5",
        "Mana: base + slots = 10 + 5 = 15",
      ]
    `);
    expect(ysolde.caster.widgets).toEqual({
      mana: { kind: "beads", pool: "mana", label: "Mana", tone: "mana" },
      "readout 0": {
        kind: "chance",
        chance: 0.8,
        text: "the next spell works",
        working: "d20 + 15 mana must reach 20",
      },
    });
  });

  test("the slots set the highest spell level", () => {
    const ysolde = seat({ level: 2 });
    expect(ysolde.refused("cast", { spell: "Web" })).toBe("too-high");
    edit(ysolde, "slots-bx", 1, [0, 3, 0, 0, 0, 0]);
    ysolde.cast("Web", {}, { casting: 7 });
    expect(ysolde.pools.mana).toBe(11);
    edit(ysolde, "slots-bx", 1, [0, 0, 0, 0, 0, 0]);
    expect(ysolde.refused("cast", { spell: "Sleep" })).toBe("too-high");
  });

  test("a full night refills it, once a day", () => {
    const ysolde = seat({ pools: { mana: 0 } });
    ysolde.pass(5 * 60);
    ysolde.nap(479);
    expect(ysolde.pools.mana).toBe(0);
    ysolde.nap(1);
    expect(ysolde.pools.mana).toBe(15);
    ysolde.adjust({ pools: { mana: 2 } });
    ysolde.pass(60);
    ysolde.nap(480);
    expect(ysolde.pools.mana).toBe(2);
  });

  test("C9: the sheet's form learns a spell", () => {
    const ysolde = seat();
    const { command } = ysolde.sheet.forms.find(({ id }) => id === "wizard-learn");
    ysolde.table.send({ ...command, spell: "Fire Ball" });
    ysolde.pass(180);
    expect(ysolde.status("Fire Ball")).toBe("known");
  });
});

describe("the check", () => {
  test("d20 + mana must reach 20, and only a success spends", () => {
    const ysolde = seat();
    expect(ysolde.way("Web")).toMatchObject({ price: { mana: 2 }, note: "roll 5+", chancy: true });
    expect(ysolde.cast("Web", {}, { casting: 4 })).toContain("cast.failed");
    expect(reading(ysolde)).toBe("4 + 15 = 19. It needs 20 or more.");
    expect(ysolde.cast("Web", {}, { casting: 5 })).toContain("cast.released");
    expect(reading(ysolde)).toBe("5 + 15 = 20. It needs 20 or more.");
    expect([ysolde.pools.mana, ysolde.way("Web").note]).toEqual([13, "roll 7+"]);
  });

  test("too little mana never bars a spell", () => {
    const ysolde = seat({ pools: { mana: 1 } });
    ysolde.send("activate", { spell: "Web" });
    expect(ysolde.view.casting.phases).toEqual({ activate: {}, focus: {}, release: { mana: 1 } });
    ysolde.send("focus");
    expect(ysolde.send("release", {}, { casting: 19 })).toContain("cast.released");
    expect([ysolde.pools.mana, ysolde.hp.now]).toEqual([0, 30]);
    expect(ysolde.cast("Web", {}, { casting: 19 })).toContain("cast.failed");
  });

  test.each(["cancel", "interrupt"])("to %s costs nothing", (ending) => {
    const ysolde = seat();
    ysolde.send("activate", { spell: "Web" });
    ysolde.send("focus");
    ysolde.send(ending);
    expect(ysolde.pools.mana).toBe(15);
  });

  test("a natural 20 works and is free, whatever total is needed", () => {
    const ysolde = seat();
    edit(ysolde, "figures", 1, [100]);
    expect(ysolde.way("Web").note).toBe("roll 20+");
    ysolde.cast("Web", {}, { casting: 20 });
    expect(ysolde.table.told()).toBe("Ysolde releases Web (free, on a natural 20).");
    expect([reading(ysolde), ysolde.pools.mana]).toEqual(["20 + 15 = 35. It needs 100 or more.", 15]);
  });

  test("a natural 1 fails whatever the pool, and is read on the DM's table of 20 miscasts", () => {
    const ysolde = seat({ level: 14 });
    expect(new Set(edit(ysolde, "miscasts", 19, ["Bees. Many bees."]).flat()).size).toBe(20);
    ysolde.cast("Web", {}, { casting: 1, miscast: 20 });
    expect(ysolde.table.told()).toBe(
      "Ysolde fails to cast Web (a natural 1) and rolls 20 on Miscasts: “Bees. Many bees”.",
    );
    expect([reading(ysolde), ysolde.pools.mana]).toEqual(["1 + 32 = 33. It needs 20 or more.", 32]);
    expect(ysolde.cast("Web", {}, { casting: 2 })).toContain("cast.released");
  });

  test("the odds give each outcome with its price", () => {
    const { outcomes, checks } = seat().forecast("Web");
    expect(Object.fromEntries(outcomes.map(({ text, chance, price }) => [text, [+chance.toFixed(9), price]]))).toEqual({
      "It works": [0.75, { mana: 2 }],
      "It fails": [0.15, {}],
      "It works (free, on a natural 20)": [0.05, {}],
      "It fails (a natural 1), and Ysolde suffers a mishap": [0.05, {}],
    });
    expect(checks).toEqual([{ label: "Mana check", needs: "20 or more on d20 + 15" }]);
  });
});

describe("cost and power", () => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])("a level %i spell costs its level", (level) => {
    const ysolde = seat({ level: 20, spells: [{ name: "Whim", level }] }, { edition: "2e" });
    expect(ysolde.sheet.reasons.wizard.prices.Whim.map(({ text }) => text)).toContain(`Mana: cost = ${level}`);
  });

  test.each([2, 3, 5])("a power of %i is the cost", (power) => {
    const ysolde = seat();
    ysolde.cast("Web", { power }, { casting: 10 });
    expect(ysolde.pools.mana).toBe(15 - power);
  });

  test.each([1, 6])("a power of %i is outside the spell's level and the caster's", (power) => {
    const ysolde = seat();
    expect(ysolde.table.refusal(ysolde.draft("cast", { spell: "Web", power }))).toMatchObject({
      code: "invalid",
      message: "Power must be from 2 to 5.",
    });
  });

  test("power is asked only where there is a choice", () => {
    expect(seat().way("Web").asks).toMatchObject([{ kind: "number", path: ["power"], min: 2, max: 5, optional: true }]);
    expect(seat({ level: 1 }).way("Sleep").asks).toBeUndefined();
  });

  test("under a house price, each level of power adds 1", () => {
    const ysolde = seat();
    edit(ysolde, "costs", 2, [6]);
    ysolde.cast("Web", { power: 4 }, { casting: 10 });
    expect(ysolde.pools.mana).toBe(7);
  });
});

describe("the wager", () => {
  const WAGER = { wager: true };

  test.each([
    [6, { casting: 13 }, "cast.failed", 15],
    [6, { casting: 14 }, "cast.released", 9],
    [1, { casting: 19 }, "cast.released", 13],
    [0, { casting: 19 }, "cast.failed", 15],
    [15, { casting: 5 }, "cast.released", 0],
    [15, { casting: 20 }, "cast.released", 15],
    [15, { casting: 1, miscast: 3 }, "cast.failed", 15],
  ])("a stake of %i that rolls %o ends in %s with %i mana", (stake, faces, outcome, left) => {
    const ysolde = seat({}, WAGER);
    expect(ysolde.cast("Web", { stake }, faces)).toContain(outcome);
    expect(ysolde.pools.mana).toBe(left);
  });

  test("a stake is at most the wizard's mana", () => {
    const ysolde = seat({}, WAGER);
    expect(ysolde.way("Web").asks[1]).toMatchObject({ kind: "beads", path: ["stake"], usual: 2, max: 15 });
    expect(ysolde.table.refusal(ysolde.draft("cast", { spell: "Web", stake: 16 }))).toMatchObject({
      code: "cannot-afford",
      message: "Ysolde has only 15 mana to stake.",
    });
  });

  test("with no stake named, the cost is staked, as far as the mana goes", () => {
    const ysolde = seat({ pools: { mana: 5 } }, WAGER);
    ysolde.cast("Web", { power: 4 }, { casting: 16 });
    expect(reading(ysolde)).toBe("16 + 4 = 20. It needs 20 or more.");
    expect([ysolde.pools.mana, ysolde.way("Web").note]).toEqual([1, "roll 19+"]);
  });

  test("without the option, a stake is refused", () => {
    expect(seat().refused("cast", { spell: "Web", stake: 3 })).toBe("invalid");
  });

  test("a stake that the pool no longer covers stops the release, unless the DM forces it", () => {
    const ysolde = seat({}, WAGER);
    ysolde.send("activate", { spell: "Web", stake: 10 });
    ysolde.send("focus");
    ysolde.adjust({ pools: { mana: 4 } });
    expect(ysolde.refused("release")).toBe("cannot-afford");
    expect(ysolde.send("release", { force: true }, { casting: 10 })).toContain("cast.released");
    expect(ysolde.pools.mana).toBe(0);
  });
});

test.each([
  [15, 5, 6],
  [4, 5, 4],
  [2, 3, 2],
])("at %i mana and power %i, the stake that the beads promise is the one that is rolled", (mana, power, staked) => {
  const ysolde = seat({ pools: { mana } }, { wager: true });
  edit(ysolde, "costs", 2, [3]);
  const { usual, max, risesWith } = ysolde.way("Web").asks[1];
  const rise = risesWith?.path[0] === "power" ? power - risesWith.from : 0;
  expect(Math.min(max, usual + rise)).toBe(staked);
  ysolde.cast("Web", { power }, { casting: 2 });
  expect(reading(ysolde)).toContain(`2 + ${staked} =`);
});

test.each([
  [undefined, 3],
  [5, 5],
])("at power %s, a 3rd-level spell that lasts a turn a level lasts %i turns", (power, turns) => {
  const casters = [{ class: "wizard", level: 9, system: "mana-check", spells: ["Hold Person"] }];
  const kit = new TestTable({ edition: "bx" }).add({ name: "Kit", casters });
  kit.cast("Hold Person", { power }, { casting: 10 });
  expect(kit.view.effects["Hold Person"].endsAt - kit.table.view().clock).toBe(turns * 600);
});
