import { describe, expect, test } from "vitest";
import { act, addWizard, orlaAt } from "../../testing/spell-point-wizard";

const HOURS = 60;

/** Orla joined at 08:00 with 20 mana, and it is now so many hours later. */
function orlaAfter(hours, options = {}, fields = {}) {
  const orla = orlaAt(options, fields);
  orla.pass(hours * HOURS);
  return orla;
}

/** Her mana a minute short of a span, and at its end. */
function manaAround(orla, minutes) {
  orla.pass(minutes - 1);
  const before = orla.pools.mana;
  orla.pass(1);
  return [before, orla.pools.mana];
}

describe("SP6: mana is good for 24 hours", () => {
  test("from joining the table, with a warning on the card", () => {
    const orla = orlaAfter(1);
    expect(orla.caster.widgets.lapse).toBeUndefined();
    orla.pass(20 * HOURS);
    expect(orla.caster.widgets.lapse.text).toBe("Mana lapses on day 2, 08:00");
    expect(manaAround(orla, 3 * HOURS)).toEqual([20, 0]);
    expect(orla.table.told()).toContain("Orla has gone a day without a full renewal and now has 0 mana");
    expect(orla.caster.widgets.lapse).toBeUndefined();
  });

  test("from the DM's setting it", () => {
    const orla = orlaAfter(20);
    orla.adjust({ pools: { mana: 7 } });
    expect(manaAround(orla, 24 * HOURS)).toEqual([7, 0]);
  });

  test("from a full renewal, even one that found the pool full", () => {
    const orla = orlaAfter(14);
    orla.nap(8 * HOURS);
    expect(manaAround(orla, 24 * HOURS)).toEqual([20, 0]);
  });

  test("and then falls to the newest renewal, which has its own 24 hours", () => {
    const orla = orlaAfter(14);
    orla.nap(4 * HOURS, { rem: 4 });
    expect(manaAround(orla, 6 * HOURS)).toEqual([20, 10]);
    expect(manaAround(orla, 18 * HOURS)).toEqual([10, 0]);
  });

  test("and what comes from a potion goes at the next 24 hours' end", () => {
    const orla = orlaAfter(30, {}, { items: [{ id: "vial", type: "mana-potion" }] });
    act(orla, "drink-potion", { item: "vial" }, { potion: 3 });
    expect(manaAround(orla, 18 * HOURS)).toEqual([3, 0]);
  });

  test("but a debt stays", () => {
    expect(orlaAfter(30, {}, { mana: -3 }).pools.mana).toBe(-3);
  });

  test("but the loss waits for a night to be over, so an ambush does not find her empty", () => {
    const orla = orlaAfter(22);
    orla.nap(3 * HOURS, { rem: 8 });
    expect(manaAround(orla, 1 * HOURS)).toEqual([20, 0]);
  });

  test("but the loss waits for a fight to be over", () => {
    const orla = orlaAfter(23);
    orla.pass(59);
    orla.table.send({ type: "start-combat", characters: ["orla"] });
    for (const type of ["roll-initiative", "end-round", "roll-initiative", "end-round"]) {
      orla.table.rollDie = () => 1;
      orla.table.send({ type, rollRest: true });
    }
    expect(orla.pools.mana).toBe(20);
    orla.table.send({ type: "end-combat" });
    expect(orla.pools.mana).toBe(0);
  });

  test("and time spent retired does not count", () => {
    const orla = orlaAfter(1);
    orla.send("retire");
    orla.table.advance(72 * HOURS);
    orla.table.send({ type: "recall", retired: "orla" });
    expect(manaAround(orla, 24 * HOURS)).toEqual([20, 0]);
  });
});

describe("SP5: a nap", () => {
  test("rolls nothing and renews nothing, and leaves the day's sleep to come", () => {
    const orla = orlaAfter(5, {}, { mana: 3 });
    orla.send("sleep", { nap: true });
    expect(orla.table.told()).toBe("Orla takes a nap.");
    orla.pass(9 * HOURS);
    orla.send("wake");
    expect(orla.pools.mana).toBe(3);
    orla.nap(8 * HOURS);
    expect(orla.pools.mana).toBe(20);
  });

  test.each([
    { type: "camp", characters: ["orla"], minutes: 8 * HOURS },
    { type: "downtime", days: 1, plans: [{ character: "orla", queue: [] }] },
  ])("gives way to a real sleep when a $type begins", (command) => {
    const orla = orlaAfter(13, {}, { mana: 3 });
    orla.send("sleep", { nap: true });
    orla.table.send(command);
    expect(orla.pools.mana).toBe(20);
    expect(orla.table.events().filter(({ type }) => type === "pool.restored")[0].amount).toBe(17);
  });
});

test("SP7: a later sleep does not help, however long", () => {
  const orla = orlaAfter(5, {}, { mana: 0 });
  orla.nap(2 * HOURS, { rem: 8 });
  orla.nap(9 * HOURS);
  expect(orla.pools.mana).toBe(0);
});

test("SP12: for 24 hours after attuning, nothing gives any mana", () => {
  const items = [
    { id: "staff", type: "powerstaff" },
    { id: "vial", type: "mana-potion" },
    { id: "gem", type: "mana-gem", charges: 1, traits: { capacity: 1 } },
    { id: "leech", type: "wand", spell: "Leech Mana", level: 6 },
  ];
  const orla = orlaAt({ witchingHour: "full" }, { items });
  const friend = addWizard(orla.table, "Bea", { spells: ["Transfer Mana"] });
  orla.send("study", { kind: "attune", values: { item: "staff" } });
  orla.pass(16 * HOURS + 30);
  expect(orla.refused("act", { action: "drink-potion", values: { item: "vial" } })).toBe("busy");
  expect(orla.refused("act", { action: "draw-on-gem", values: { item: "gem" } })).toBe("busy");
  friend.cast("Transfer Mana", { target: "orla", power: 3 });
  orla.table.send({ type: "cast", character: "orla", scroll: "leech", target: "bea", rolls: { "bea/save": [1] } });
  orla.adjust({ level: 11 });
  expect(orla.pools).toEqual({ mana: 0, witching: 0 });
  orla.pass(8 * HOURS);
  act(orla, "drink-potion", { item: "vial" }, { potion: 2 });
  expect(orla.pools.mana).toBe(2);
});

test("SP11: the spells that a wizard started with fade too, unless the DM has put them in ink", () => {
  const orla = orlaAt({ bloodInk: true }, { spells: ["Web", "Fireball", "Sleep"] });
  orla.adjust({ tallies: { "blood:Sleep": 0 } });
  orla.send("damage", { amount: 30 }, { fade: [21, 30] });
  expect(Object.keys(orla.caster.spells)).toEqual(["Web", "Sleep"]);
});
