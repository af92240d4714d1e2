import { expect, test } from "vitest";
import { openScene } from "../../features/open-scene";
import { act, formOf, orlaAt, refusalOf, submit } from "../../testing/spell-point-wizard";
import { makeGem } from "./gem-making";

function withGem(charges, mana) {
  const orla = orlaAt({}, { mana });
  submit(orla, "give-mana-gem", { Id: "gem-1", "Mana it can store": 5, "Mana in it": charges });
  return orla;
}

const SMALL = { kind: "make-gem", values: { size: "small" } };

test("SP13: a potion restores 1d4, and is not wasted on a full pool", () => {
  const orla = orlaAt();
  submit(orla, "give-mana-potion", { Id: "blue" });
  expect(refusalOf(orla, "act", { action: "drink-potion", values: { item: "blue" } })).toBe(
    "invalid: Orla's mana is full.",
  );
  orla.adjust({ pools: { mana: -1 } });
  submit(orla, "drink-potion", {}, orla.rolls({ potion: 3 }));
  expect([orla.table.told(), orla.table.line().rolls[0].sides]).toEqual([
    "Orla no longer has Mana potion (drunk) and regains 3 mana.",
    4,
  ]);
  expect(formOf(orla, "drink-potion")).toBeUndefined();
  expect(orla.refused("act", { action: "drink-potion", values: { item: "blue" } })).toBe("not-found");
});

test.each([
  ["fill-gem", 1, 20, undefined, 5, 16],
  ["fill-gem", 1, 20, 2, 3, 18],
  ["fill-gem", 0, 1, undefined, 1, 0],
  ["draw-on-gem", 4, 0, undefined, 0, 4],
  ["draw-on-gem", 4, 0, 1, 3, 1],
  ["draw-on-gem", 5, 18, undefined, 3, 20],
])("SP13: %s, from %i stored and %i mana, asking for %s", (form, stored, mana, Mana, storedAfter, manaAfter) => {
  const orla = withGem(stored, mana);
  submit(orla, form, { Mana });
  expect(orla.table.told()).toContain(form === "fill-gem" ? "fills Mana gem" : "draws on Mana gem");
  expect([orla.view.items[0].summary, orla.pools.mana]).toEqual([`${storedAfter} of 5 mana`, manaAfter]);
});

test.each([
  ["fill-gem", 5, 20, "invalid: Mana gem is full.", false],
  ["fill-gem", 0, -1, "cannot-afford: Orla has no mana to store.", true],
  ["draw-on-gem", 0, 0, "cannot-afford: Mana gem is empty.", false],
  ["draw-on-gem", 1, 20, "invalid: Orla's mana is full.", true],
])("SP13: %s is refused with %i stored and %i mana", (action, stored, mana, refusal, offered) => {
  const orla = withGem(stored, mana);
  expect(refusalOf(orla, "act", { action, values: { item: "gem-1" } })).toBe(refusal);
  expect(formOf(orla, action) !== undefined).toBe(offered);
});

test("SP13: a gem needs a capacity, holds no more, and moves only whole positive amounts", () => {
  const orla = withGem(1, 5);
  const gem = { id: "red", type: "mana-gem" };
  expect(orla.refused("give", { item: gem })).toBe("invalid");
  expect(orla.refused("give", { item: { ...gem, charges: 2, traits: { capacity: 1 } } })).toBe("invalid");
  expect(orla.refused("act", { action: "fill-gem", values: { item: "gem-1", amount: -1 } })).toBe("invalid");
  expect(orla.refused("act", { action: "fill-gem", values: { item: "red" } })).toBe("not-found");
  act(orla, "draw-on-gem", { item: "gem-1" });
  expect(orla.pools.mana).toBe(6);
});

test.each([
  ["small", 7, 4, 400, 1],
  ["large", 14, 5, 2_000, 5],
])("SP13: a %s gem takes %i days at %i mana and %i coins, and stores %i", (size, days, mana, coins, capacity) => {
  const orla = orlaAt({}, { coins });
  const unfinished = () =>
    makeGem.unfinished(openScene(orla.table.state).caster("orla", "wizard").actor, { values: { size } });
  for (let day = 0; day < days; day += 1) {
    expect([orla.view.items, unfinished()]).toEqual([[], day > 0]);
    submit(orla, "make-gem", day === 0 ? { Gem: size } : {});
    expect([orla.pools.mana, orla.view.coins]).toEqual([20 - mana, 0]);
    orla.pass(480);
    orla.nap(960);
  }
  expect(orla.view.items).toMatchObject([{ type: "mana-gem", summary: `0 of ${capacity} mana` }]);
  expect(unfinished()).toBe(false);
});

test("SP13: a day's work is paid once, can be taken up again, and is all that a day allows", () => {
  const orla = orlaAt();
  orla.send("study", SMALL);
  orla.pass(180);
  orla.send("cancel");
  orla.send("study", SMALL);
  orla.pass(300);
  expect(orla.table.told()).toBe("5 hours pass. Orla has done 1 of 7 days on a small mana gem.");
  expect([orla.pools.mana, orla.refused("study", SMALL)]).toEqual([16, "too-long"]);
  expect(formOf(orla, "make-gem").fields[0].choices.map(({ label }) => label)).toEqual([
    "Stores 1: 1 of 7 days done, at 4 mana a day",
    "Stores 5: 2000 coins and 14 days, at 5 mana a day",
  ]);
});

test("SP13: a gem needs its mana, its coins and a size", () => {
  expect(refusalOf(orlaAt({}, { mana: 3 }), "study", SMALL)).toBe(
    "cannot-afford: A day's work takes 4 mana, and Orla has 3.",
  );
  expect(orlaAt({}, { coins: 399 }).refused("study", SMALL)).toBe("cannot-afford");
  expect(orlaAt().refused("study", { kind: "make-gem" })).toBe("invalid");
});

test("SP13: the DM can set the days worked, and a new gem takes an id of its own", () => {
  const orla = withGem(0, 4);
  orla.adjust({ tallies: { "gem-days:small": 6 } });
  orla.send("study", SMALL);
  orla.pass(480);
  expect(orla.table.told()).toBe("8 hours pass. Orla finishes the work and gains Small mana gem.");
  expect(orla.view.items.map(({ id }) => id)).toEqual(["gem-1", "gem-2"]);
});
