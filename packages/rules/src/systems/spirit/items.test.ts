import { describe, expect, test } from "vitest";
import { DAY_MINUTES, editRow, formOf, giveScroll, seatAdept } from "../../testing/spirit-adept";

describe("scrolls", () => {
  test("SR4: casting one costs 1 spirit, needs no roll and uses it up", () => {
    const odo = giveScroll(seatAdept());
    expect(odo.view.items[0].summary).toBe("Arcane, level 2");
    expect(odo.view.items[0].ways.wizard).toEqual({ intent: { scroll: "web" }, price: { spirit: 1 } });
    expect(odo.send("cast", { scroll: "web" })).toContain("cast.released");
    expect([odo.pools.spirit, odo.view.items]).toEqual([4, []]);
  });

  test.each([
    ["wizard", "mystical", "arcane"],
    ["mystic", "arcane", "mystical"],
  ])("SR4: a %s is refused a scroll that is %s, but casts %s and general ones", (as, other, own) => {
    const odo = seatAdept({ class: as, level: 4 });
    for (const kind of [other, own, "general"]) giveScroll(odo, { id: kind, kind });
    expect(odo.table.refusal(odo.draft("cast", { scroll: other }))).toMatchObject({
      code: "wrong-kind",
      message: `Scroll of Web is ${other}, and a ${as} cannot use it.`,
    });
    odo.send("cast", { scroll: own });
    odo.send("cast", { scroll: "general" });
    expect(odo.pools.spirit).toBe(4);
  });

  test("SR1: level limits a scroll, and Intelligence does not", () => {
    const odo = giveScroll(seatAdept({ level: 2 }, { abilities: { int: 3 } }, { edition: "2e" }));
    expect(odo.refused("cast", { scroll: "web" })).toBe("too-high");
    odo.adjust({ level: 3 });
    expect(odo.send("cast", { scroll: "web" })).toContain("cast.released");
  });

  test("SR4: a mystic's scroll takes its level from the priest's list, unless one is given", () => {
    const odo = seatAdept({ class: "mystic" });
    giveScroll(odo, { id: "a", spell: "Hold Person" });
    giveScroll(odo, { id: "b", spell: "Hold Person", kind: "mystical" });
    giveScroll(odo, { id: "c", spell: "Hold Person", kind: "mystical", level: 5 });
    expect(odo.view.items.map(({ spell }) => spell.level)).toEqual([2, 2, 5]);
  });

  test.each([{ kind: "divine" }, { charges: 2 }, { spell: undefined }])("SR4: a scroll with %o is refused", (fault) => {
    expect(seatAdept().refused("give", { item: { id: "a", type: "scroll", spell: "Web", ...fault } })).toBe("invalid");
  });

  test("SR4: an interruption loses the spirit and keeps the scroll", () => {
    const odo = giveScroll(seatAdept());
    editRow(odo, "costs", 1, [2]);
    odo.send("activate", { scroll: "web" });
    odo.send("interrupt");
    expect([odo.pools.spirit, odo.view.items.length]).toEqual([3, 1]);
  });

  test("SR3: a scroll can be pushed too", () => {
    const odo = giveScroll(seatAdept({ pools: { spirit: 0 } }));
    expect(odo.refused("cast", { scroll: "web" })).toBe("needs-push");
    odo.send("cast", { scroll: "web", push: true });
    expect(odo.hp.burned).toBe(1);
  });

  test("SR4: the DM's forms ask for a scroll's kind and writer, and a talisman's charges", () => {
    const odo = seatAdept();
    const asked = (id) => formOf(odo, id).fields.map(({ path }) => path[1]);
    expect(asked("give-scroll")).toEqual(["id", "spell", "kind", "author"]);
    expect(asked("give-talisman")).toEqual(["id", "spell", "charges", "name"]);
    const kinds = formOf(odo, "give-scroll").fields[2].choices.map(({ value }) => value);
    expect(kinds).toEqual(["general", "arcane", "mystical"]);
  });
});

describe("talismans", () => {
  const withTalisman = (item = {}) =>
    giveScroll(seatAdept(), { type: "talisman", spell: "Fire Ball", charges: 2, ...item });
  const USE = { scroll: "web" };

  test("SR7: one spends a charge and no spirit, whatever its level, and is kept when empty", () => {
    const odo = withTalisman({ name: "Ember Ring" });
    odo.send("activate", USE);
    odo.send("interrupt");
    odo.send("cast", USE);
    odo.send("cast", USE);
    expect(odo.refused("cast", USE)).toBe("cannot-afford");
    expect(odo.pools.spirit).toBe(5);
    expect(odo.view.items).toMatchObject([{ name: "Ember Ring", summary: "Arcane, 0 of 2 charges today" }]);
  });

  test("SR7: charges return at midnight, night after night", () => {
    const odo = withTalisman();
    for (const minutes of [16 * 60, DAY_MINUTES]) {
      odo.send("cast", USE);
      odo.pass(minutes - 1);
      expect(odo.view.items[0].charges).toBe(1);
      odo.pass(1);
      expect(odo.view.items[0].charges).toBe(2);
      expect(odo.table.told()).toBe("1 minute passes. Odo has Talisman of Fire Ball fully charged.");
    }
  });

  test("SR7: they return even when a night fills at that same midnight", () => {
    const odo = withTalisman();
    odo.send("cast", USE);
    odo.pass(8 * 60);
    odo.nap(3 * DAY_MINUTES);
    expect(odo.view.items[0].charges).toBe(2);
  });

  test("SR7: nothing is told of a talisman that has been taken", () => {
    const odo = withTalisman();
    odo.send("cast", USE);
    odo.send("take", { item: "web" });
    odo.pass(DAY_MINUTES);
    expect(odo.table.told()).toBe("1 day passes.");
  });

  test("SR7: a wand's charges never return", () => {
    const odo = withTalisman({ type: "wand" });
    odo.send("cast", USE);
    odo.pass(DAY_MINUTES);
    expect([odo.view.items[0].charges, odo.pools.spirit]).toEqual([1, 5]);
  });

  test("SR7: the DM can set the charges left, up to the day's", () => {
    const odo = withTalisman();
    expect(odo.refused("adjust", { tallies: { "charges:web": 3 } })).toBe("invalid");
    odo.adjust({ tallies: { "charges:web": 0 } });
    expect(odo.table.told()).toBe("By the DM's ruling, Odo now has 0 charges in Talisman of Fire Ball.");
    expect(odo.view.items[0].charges).toBe(0);
    odo.pass(DAY_MINUTES);
    expect(odo.view.items[0].charges).toBe(2);
  });

  test("SR7: one holds from 1 to 100 charges", () => {
    expect(withTalisman({ charges: undefined }).view.items[0].summary).toBe("Arcane, 1 of 1 charge today");
    expect(withTalisman({ charges: 100 }).view.items[0].charges).toBe(100);
    for (const charges of [0, 101]) expect(() => withTalisman({ charges })).toThrow("from 1 to 100 charges");
    expect(() => withTalisman({ spell: "Nonesuch" })).toThrow("unknown-spell");
  });
});
