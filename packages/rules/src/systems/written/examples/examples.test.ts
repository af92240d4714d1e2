import { describe, expect, test } from "vitest";
import { casterUnder, noticesOf, oddsOf } from "../../../testing/written-systems";
import { pageOf } from "../../page/page";
import { checkedSystem, checkSystem } from "../check";
import { compileSystem } from "../compile";
import bloodDrain from "./blood-drain.json";
import starReading from "./star-reading.json";
import hollowPact from "./the-hollow-pact.json";

// Three systems that are unlike any that ships, as the editor writes them.

const NIGHT = 8 * 60;

function pageText(file) {
  return JSON.stringify(pageOf(checkedSystem(file)));
}

test.each([
  [starReading, ["int"]],
  [bloodDrain, ["con", "wis"]],
  [hollowPact, ["cha"]],
])("a new caster is asked for each score that the rules read: %#", (file, scores) => {
  expect(Object.values(compileSystem(checkedSystem(file)).classes)[0].abilities).toEqual(scores);
});

describe("Star-reading: prepared spells, slots, and one short rest", () => {
  const prepare = (wren, spell) => wren.send("act", { action: "prepare", values: { spell } });
  const rest = (wren) => [wren.send("study", { kind: "read-the-stars" }), wren.pass(60)];

  test("a prepared spell can be cast from a higher slot, which a failure loses", () => {
    const wren = casterUnder(starReading);
    expect(wren.way("Web").barred).toBe("Web is not prepared.");
    prepare(wren, "Web");
    expect(oddsOf(wren, "Web", { slot: 3 })).toEqual({ "It works": 0.5, "It fails": 0.5 });
    wren.cast("Web", { slot: 3 }, { casting: 10 });
    expect(wren.pools).toEqual({ "slots-1": 4, "slots-2": 3, "slots-3": 1 });
  });

  test("the short rest comes once between full nights, and one that is broken off does not count", () => {
    const wren = casterUnder(starReading, { pools: { "slots-1": 0 } });
    wren.send("study", { kind: "read-the-stars" });
    wren.send("cancel");
    rest(wren);
    expect(wren.pools["slots-1"]).toBe(1);
    expect(wren.table.refusal(wren.draft("study", { kind: "read-the-stars" }))).toMatchObject({
      code: "not-rested",
      message: "Wren needs a full night before the next “Read the stars”.",
    });
    wren.nap(NIGHT);
    rest(wren);
    expect(wren.refused("study", { kind: "read-the-stars" })).toBe("not-rested");
    expect(pageText(starReading)).toContain("You can do it once between full nights.");
  });

  test("a caster brings a used rest from another table", () => {
    const wren = casterUnder(starReading, { tallies: { "uses-read-the-stars": 1 } });
    expect(wren.refused("study", { kind: "read-the-stars" })).toBe("not-rested");
  });
});

describe("Blood drain: a pool of dice, drain and upkeep", () => {
  const mage = () => casterUnder(bloodDrain, { tallies: { magic: 4 } });

  test("two hits on four dice come 33 times in 81", () => {
    expect(oddsOf(mage(), "Web")["It works"]).toBeCloseTo(33 / 81, 5);
  });

  test("drain is stun up to the caster's Magic, and a wound past it", () => {
    const wren = mage();
    wren.cast("Web", { force_2: 4 }, { casting: [5, 4, 4, 4], resist: [6, 5, 1] });
    expect([wren.pools.stun, wren.hp.now, wren.view.effects]).toEqual([4, 30, {}]);
    // The stun has taken a die.
    wren.cast("Web", { force_2: 5 }, { casting: [5, 6, 1], resist: [6, 1, 1] });
    expect([wren.pools.stun, wren.hp.now]).toEqual([4, 24]);
    wren.pass(2);
    expect(wren.pools.stun).toBe(6);
  });

  test("its page tells of hits, wherever a roll is read", () => {
    const page = pageText(bloodDrain);
    expect(page).toContain("Each die that shows 5 or more is a hit. It succeeds if the hits are at least");
    expect(page).toContain("the spell's level − the number of hits of “Resist”, at least 2");
    expect(page).toContain("the number of dice of “Casting” that show 1 is more than");
  });

  test("hits are counted on dice alone", () => {
    const release = [{ do: "roll", name: "casting", dice: "4d6 + 1", hits: "5" }];
    expect(checkSystem({ ...starReading, release }).problems).toMatchObject([{ path: ["release", 0, "dice"] }]);
  });
});

describe("The Hollow pact: recharge rolls and corruption", () => {
  const warlock = (corruption) => casterUnder(hollowPact, { class: "warlock", pools: { corruption } });

  test("a spent spell comes back on a 5 or 6 in a fight, and after a turn outside one", () => {
    const wren = warlock(0);
    wren.cast("Shield", {}, { casting: 20 });
    wren.pass(10);
    wren.cast("Web", {}, { casting: 20 });
    expect(wren.way("Shield").barred).toBeUndefined();
    wren.table.send({ type: "start-combat", characters: ["wren"] });
    expect(wren.table.refusal({ type: "end-round" }).roll.label).toContain("Roll for Web");
    wren.pass(2, { roll: [4, 5] });
    expect(noticesOf(wren)).toEqual([]);
  });

  test("corruption marks the caster, worsens the mishap, and is worked off by penance", () => {
    const wren = warlock(5);
    expect(oddsOf(wren, "Web")["It works"]).toBe(0.35);
    wren.cast("Web", {}, { casting: 1, corruption: 3, mishaps: 8 });
    expect(wren.table.told()).toContain("rolls 16 on Mishaps: “The Hollow speaks through you”");
    wren.send("study", { kind: "penance" });
    wren.pass(60, { hp: 3 });
    expect([wren.pools.corruption, wren.hp.now, wren.caster.conditions]).toEqual([6, 27, ["Marked"]]);
    expect(wren.refused("study", { kind: "penance" })).toBe("not-rested");
  });
});
