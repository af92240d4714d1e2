import { describe, expect, test } from "vitest";
import { casterUnder, noticesOf } from "../../testing/written-systems";

function preparer(takes) {
  const prepare = {
    name: "prepare",
    label: "Prepare",
    forSpell: true,
    takes,
    bars: [{ when: "prepared.total >= 3", say: "There is no room." }],
    steps: [{ do: "gain", what: "prepared", amount: "1" }],
  };
  const wren = casterUnder({
    counters: [{ name: "prepared", per: "spell" }],
    costs: [{ what: "prepared", amount: "1", at: "release" }],
    deeds: [prepare],
  });
  wren.prepare = (spell) => {
    if (!takes) return wren.send("act", { action: "prepare", values: { spell } });
    wren.send("study", { kind: "prepare", spell });
    return wren.pass(30);
  };
  for (const spell of ["Web", "Web", "Shield"]) wren.prepare(spell);
  for (const spell of ["Web", "Web", "Shield"]) wren.cast(spell);
  return wren;
}

const getReady = (wren) => wren.table.send({ type: "get-ready", characters: [wren.id] });

describe.each([
  ["takes time", { amount: "10 * spell.level", unit: "minutes" }],
  ["takes none", undefined],
])("the morning's routine, where preparing %s", (_, takes) => {
  test("is offered after a full night, once, and prepares the same spells", () => {
    const wren = preparer(takes);
    expect(wren.view.routine).toBeUndefined();
    wren.nap(480);
    getReady(wren);
    wren.pass(50);
    expect([wren.activity, noticesOf(wren)]).toEqual(["idle", ["Prepared: Web ×2, Shield"]]);
    wren.cast("Web");
    expect(wren.view.routine).toBeUndefined();
  });

  test("a spell that is prepared by hand after a night begins a new list", () => {
    const wren = preparer(takes);
    wren.nap(480);
    wren.prepare("Fireball");
    wren.cast("Fireball");
    wren.table.send({ type: "downtime", days: 2, plans: [{ character: "wren", queue: [] }] });
    expect(noticesOf(wren)).toEqual(["Prepared: Fireball"]);
  });
});

test("C4: a routine that is broken off keeps the spells that there was time for, and can be taken up again", () => {
  const wren = preparer({ amount: "10 * spell.level", unit: "minutes" });
  wren.nap(480);
  getReady(wren);
  wren.pass(25);
  wren.send("cancel");
  expect(noticesOf(wren)).toEqual(["Prepared: Web"]);
  getReady(wren);
  wren.pass(30);
  expect(noticesOf(wren)).toEqual(["Prepared: Web ×2, Shield"]);
});
