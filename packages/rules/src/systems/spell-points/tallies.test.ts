import { expect, test } from "vitest";
import { formOf, orlaAt } from "../../testing/spell-point-wizard";

function talliesOf(orla) {
  const fields = formOf(orla, "numbers").fields.filter(({ path }) => path[0] === "tallies");
  return Object.fromEntries(fields.map(({ path, value }) => [path[1], value]));
}

test("C14: without options, the DM is offered no number of an optional rule", () => {
  expect(talliesOf(orlaAt({}, { spells: ["Web"] }))).toEqual({
    "doublings:Web": 0,
    restored: 0,
    "dreamless-hours": 0,
    "gem-days:small": 0,
    "gem-days:large": 0,
  });
});

test("C14: every number reads back as it was set", () => {
  const orla = orlaAt({ negativeMana: true, bloodInk: true }, { spells: ["Web"], mana: 0 });
  orla.nap(60, { rem: 8 });
  const tallies = Object.fromEntries(Object.keys(talliesOf(orla)).map((key) => [key, 1]));
  orla.adjust({ tallies });
  expect(orla.table.told()).toBe(
    "By the DM's ruling, Orla has 1 doubling on Web, has had 1 mana from the day's sleeps, has 1 hour to wait for a renewal, " +
      "has done 1 day on a small mana gem, has done 1 day on a large mana gem, has 1 hour to wait before going below 0, " +
      "has 1 hour of feeble-mindedness left, must memorise Web again, has Web written in blood and has pages of skin.",
  );
  orla.pass(1);
  expect(talliesOf(orla)).toEqual(tallies);
});

test("C14: a wizard who has slept can bring every number to a table with the same options", () => {
  const orla = orlaAt();
  orla.cast("Web");
  orla.nap(120, { rem: 1 });
  const newcomer = orlaAt();
  newcomer.adjust({ tallies: talliesOf(orla) });
  expect(talliesOf(newcomer)).toMatchObject({ "doublings:Web": 1, restored: 2 });
});

test("C14: setting nothing as restored leaves the day's first sleep its roll", () => {
  const orla = orlaAt({}, { mana: 0 });
  orla.adjust({ tallies: { restored: 0 } });
  orla.nap(60, { rem: 1 });
  expect(orla.pools.mana).toBe(10);
});
