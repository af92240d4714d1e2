import { expect, test } from "vitest";
import { editRow, formOf, refusalOf, seatCaster } from "../../testing/slotted-casters";
import { RITUAL_PRICE } from "./tables";

const ritualist = (fields) => seatCaster("slots", { options: { rituals: true }, coins: 50, ...fields });
const ritual = (spell, more) => ({ kind: "ritual", spell, ...more });

test("BL7: a ritual takes 10 minutes, 10 coins a level and no slot", () => {
  const ysolde = ritualist({ prepared: ["Fireball"] });
  ysolde.send("study", ritual("fireball"));
  expect(ysolde.table.told()).toBe("Ysolde begins ritual work on Fireball and spends 30 coins.");
  ysolde.pass(9);
  expect(ysolde.activity).toBe("studying");
  ysolde.pass(1);
  expect(ysolde.table.told()).toContain("releases Fireball as a ritual.");
  expect([ysolde.activity, ysolde.view.coins, ysolde.way("Fireball").note]).toEqual(["idle", 20, "1 prepared"]);
});

test("C13: a purse must cover a ritual, and without one the price is only logged", () => {
  expect(refusalOf(ritualist({ coins: 19 }), "study", ritual("Web"))).toBe(
    "cannot-afford: That costs 20 coins, and Ysolde has 19.",
  );
  for (const [coins, left] of [
    [20, 0],
    [undefined, undefined],
  ]) {
    const ysolde = ritualist({ coins });
    ysolde.send("study", ritual("Web"));
    expect(ysolde.table.told()).toContain("20 coins");
    ysolde.pass(20);
    expect([ysolde.view.coins, ysolde.view.lastCast.outcome]).toEqual([left, "released"]);
  }
});

test("BL7: a ritual that is broken off is lost, with its coins", () => {
  const ysolde = ritualist();
  ysolde.send("study", ritual("Web"));
  ysolde.pass(9);
  expect(ysolde.send("damage", { amount: 1 })).not.toContain("cast.released");
  expect(ysolde.view.coins).toBe(30);
});

test.each([
  [{ options: {} }, "Web", "invalid: Rituals are not in use at this table."],
  [{ class: "bard" }, "Web", "invalid: Only a wizard can perform a ritual."],
  [{ level: 4 }, "Fireball", "too-high: Ysolde's level is too low for a 3rd-level spell."],
  [{}, "Fly", "unknown-spell: Ysolde does not know Fly."],
  [{}, undefined, "invalid: Name the spell of the ritual."],
])("BL7: with %j, a ritual of %s is refused", (fields, spell, expected) => {
  expect(refusalOf(ritualist(fields), "study", ritual(spell))).toBe(expected);
});

test("C10: a ritual that has begun is finished on its own terms", () => {
  const ysolde = ritualist();
  ysolde.send("study", ritual("Knock", { values: { reversed: true } }));
  ysolde.table.send({ type: "set-options", options: { rituals: false } });
  ysolde.pass(20);
  expect(ysolde.table.told()).toContain("releases Knock reversed as a ritual");
});

test("C14: only the DM can have a ritual take no time, and it still costs its coins", () => {
  const ysolde = ritualist({ prepared: ["Web"] });
  expect(refusalOf(ysolde, "cast", { spell: "Web", ritual: true })).toBe(
    "invalid: That ritual takes 10 minutes, so begin it as a study.",
  );
  ysolde.cast("Web", { ritual: true, force: true });
  expect([ysolde.view.coins, ysolde.way("Web").note]).toEqual([30, "1 prepared"]);
});

test("C14: the DM can force a ritual of a spell that is not in the book", () => {
  const ysolde = ritualist({ options: {}, coins: 5 });
  ysolde.send("study", ritual("Fly", { force: true }));
  ysolde.pass(30);
  expect([ysolde.view.coins, ysolde.view.lastCast.spell]).toEqual([0, "Fly"]);
});

test("BL7: the form lists the spells in reach at the table's prices", () => {
  const ysolde = ritualist({ level: 3, spells: ["Web", "Fireball"] });
  editRow(ysolde, RITUAL_PRICE, 0, [30, 7]);
  const { command, fields } = formOf(ysolde, "ritual");
  expect(fields[0].choices).toEqual([{ value: "Web", label: "Web: 30 minutes, 14 coins" }]);
  expect(fields.map(({ path }) => path)).toEqual([["spell"], ["values", "reversed"]]);
  ysolde.table.send({ ...command, spell: "Web" });
  expect(ysolde.view.coins).toBe(36);
  expect(formOf(ritualist({ spells: [] }), "ritual")).toBeUndefined();
  expect(formOf(ritualist({ options: {} }), "ritual")).toBeUndefined();
});
