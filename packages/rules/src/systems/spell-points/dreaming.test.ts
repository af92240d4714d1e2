import { expect, test } from "vitest";
import { editCell, orlaAt, readings, setOptions, whys } from "../../testing/spell-point-wizard";
import { DREAMING } from "./tables";

test("SP5: eight restful hours renew all, with no roll, and only once", () => {
  const orla = orlaAt({}, { mana: 3 });
  orla.send("sleep");
  orla.pass(479);
  expect(orla.pools.mana).toBe(3);
  orla.pass(1);
  expect(orla.pools.mana).toBe(20);
  orla.adjust({ pools: { mana: 19 } });
  orla.pass(600);
  orla.send("wake");
  expect(orla.pools.mana).toBe(19);
});

test.each([
  [181, 3, 20, "3, against 4 hours of sleep. A full renewal."],
  [181, 4, 10, "4, against 4 hours of sleep. Half a renewal."],
  [240, 5, 0, "5, against 4 hours of sleep. No renewal."],
  [60, 1, 10, "1, against 1 hour of sleep. Half a renewal."],
  [479, 8, 10, "8, against 8 hours of sleep. Half a renewal."],
])("SP5: %i minutes and a %i renew %i", (minutes, rem, mana, reading) => {
  const orla = orlaAt({}, { mana: 0 });
  orla.nap(minutes, { rem });
  expect([orla.pools.mana, readings(orla)]).toEqual([mana, [`Hour of the dream: ${reading}`]]);
  expect(orla.table.line().rolls[0].sides).toBe(8);
});

test.each([
  [8, 20],
  [9, 0],
])("SP5: eight restless hours roll a d12, and a %i renews %i", (rem, mana) => {
  const orla = orlaAt({ secondSleep: true }, { mana: 0 });
  orla.send("sleep", { restful: false });
  orla.pass(480, { rem });
  expect([orla.pools.mana, orla.table.line().rolls[0].sides]).toEqual([mana, 12]);
  orla.send("wake");
  orla.nap(120);
  expect(orla.pools.mana).toBe(mana);
});

test("SP5: a sleep under an hour is not counted", () => {
  const orla = orlaAt({}, { mana: 0 });
  orla.nap(59);
  orla.send("sleep");
  orla.pass(60);
  orla.send("damage", { amount: 1 }, { rem: 1 });
  expect(orla.pools.mana).toBe(10);
});

test("SP5: shortening the whole sleep during one renews at once", () => {
  const orla = orlaAt({}, { mana: 0 });
  orla.send("sleep");
  orla.pass(300);
  editCell(orla, DREAMING, 0, 0, 4);
  expect(orla.pools.mana).toBe(20);
});

test.each([
  [4, false, 10, "a renewal of 10"],
  [15, false, 15, "a renewal of 10"],
  [15, true, 10, "a renewal of 10 replaces what was left"],
  [4, true, 10, "a renewal of 10"],
  [-3, false, 7, "a renewal of 10, less a debt of 3"],
  [-12, true, -2, "a renewal of 10, less a debt of 12"],
])("SP6: from %i (lapsing: %s), half a renewal leaves %i", (mana, unspentLapses, left, why) => {
  const orla = orlaAt({ unspentLapses }, { mana });
  orla.nap(120, { rem: 2 });
  expect([orla.pools.mana, whys(orla)[0]]).toEqual([left, why]);
});

test("SP6: one day's sleeps restore at most the max, and the next day starts afresh", () => {
  const orla = orlaAt({ unspentLapses: true, secondSleep: true }, { mana: 4 });
  orla.nap(120, { rem: 2 });
  orla.adjust({ pools: { mana: 1 } });
  orla.send("sleep");
  orla.pass(360, { rem: 1 });
  expect([orla.pools.mana, ...whys(orla)]).toEqual([
    15,
    "a renewal of 20, but today's sleeps can restore only 14 more",
  ]);
  orla.send("wake");
  orla.pass(60);
  orla.nap(120, { rem: 1 });
  expect(orla.pools.mana).toBe(20);
});

test("SP6: the DM can set what the day's sleeps have restored", () => {
  const orla = orlaAt({ secondSleep: true }, { mana: 0 });
  orla.nap(60, { rem: 8 });
  orla.adjust({ tallies: { restored: 17 } });
  orla.nap(120, { rem: 1 });
  expect(orla.pools.mana).toBe(3);
});

test("SP7: a later sleep rolls nothing, and takes nothing away", () => {
  const orla = orlaAt({ unspentLapses: true }, { mana: 0 });
  orla.nap(60, { rem: 1 });
  orla.nap(470);
  expect([orla.pools.mana, orla.table.told()]).toEqual([10, "Orla wakes and gains no mana from the sleep."]);
});

test("SP7: a second sleep rolls on its own hours, and a third does not", () => {
  const orla = orlaAt({ secondSleep: true }, { mana: 0 });
  orla.nap(120, { rem: 5 });
  orla.nap(180, { rem: 3 });
  orla.nap(120);
  expect(orla.pools.mana).toBe(10);
});

test("SP7: a second sleep rolls when the two total eight hours, which completes them", () => {
  const orla = orlaAt({ secondSleep: true }, { mana: 0 });
  orla.nap(150, { rem: 8 });
  orla.send("sleep");
  orla.pass(329);
  orla.pass(1, { rem: 6 });
  expect(orla.pools.mana).toBe(20);
});

test("SP7: a second sleep lasts an hour before it rolls, and rolls only once", () => {
  const orla = orlaAt({ secondSleep: true }, { mana: 0 });
  orla.nap(450, { rem: 8 });
  orla.send("sleep");
  orla.pass(59);
  orla.pass(1, { rem: 2 });
  expect(orla.pools.mana).toBe(10);
  orla.pass(420);
  expect(orla.pools.mana).toBe(10);
});

test("SP7: there is no second roll after a full renewal", () => {
  const orla = orlaAt({}, { mana: 15 });
  orla.nap(120, { rem: 1 });
  setOptions(orla, { secondSleep: true });
  orla.cast("Web");
  orla.nap(120);
  expect(orla.pools.mana).toBe(18);
});

test("SP5: one long advance equals many short ones", () => {
  const after = (steps) => {
    const orla = orlaAt({ witchingHour: "full", secondSleep: true }, { mana: -4 });
    orla.table.rollDie = () => 6;
    orla.nap(120, { rem: 7 });
    orla.send("sleep");
    for (let step = 0; step < steps; step += 1)
      orla.table.send({ type: "advance", minutes: 2_310 / steps, rollRest: true });
    return orla.table.state.game;
  };
  expect(after(1)).toEqual(after(33));
});
