import { LIMITS } from "@dweomer/events";
import { describe, expect, test } from "vitest";
import { openScene } from "../../features/open-scene";
import { DAY_MINUTES, editRow, formOf, giveScroll, readings, seatAdept } from "../../testing/spirit-adept";

const COPY = { kind: "copy", scroll: "web" };
const CONVERT = { kind: "convert", scroll: "web" };
const IMBUE = { kind: "imbue", scroll: "web" };

function daysLeft({ view, table }) {
  return (view.study.ends - table.view().clock) / 86_400;
}

function atWork(order, caster = {}, person = {}, scroll = {}) {
  const odo = giveScroll(seatAdept(caster, person), scroll);
  odo.send("study", order);
  return odo;
}

describe("beginning", () => {
  test.each([
    ["SR5", COPY, 2, 4, 400],
    ["SR5", COPY, 0, 2, 200],
    ["SR5", COPY, 6, 12, 1_200],
    ["SR6", CONVERT, 2, 14, 1_000],
    ["SR7", IMBUE, 2, 6, 600],
    ["SR7", { ...IMBUE, charges: 3 }, 2, 18, 600],
  ])("%s: %o at level %i takes %i days, and %i coins at the start", (_rule, order, level, days, coins) => {
    const odo = atWork(order, {}, {}, { level });
    expect([daysLeft(odo), odo.view.coins]).toEqual([days, 5_000 - coins]);
  });

  test.each([
    ["wrong-kind", COPY, { kind: "mystical" }],
    ["wrong-kind", CONVERT, { kind: "mystical" }],
    ["wrong-kind", IMBUE, { kind: "mystical" }],
    ["too-high", CONVERT, { level: 3 }],
    ["too-high", IMBUE, { level: 3 }],
    ["not-found", COPY, { type: "wand" }],
    ["invalid", { kind: "copy" }, {}],
    ["invalid", { ...COPY, charges: 2 }, {}],
    ["invalid", { ...IMBUE, charges: 101 }, {}],
    ["invalid", CONVERT, { spell: "nudge", level: 1 }],
  ])("SR8: %s is the answer to %o on %o", (code, order, scroll) => {
    expect(giveScroll(seatAdept(), scroll).refused("study", order)).toBe(code);
  });

  test("SR8: a short purse is refused, unless the DM forces the work", () => {
    const odo = giveScroll(seatAdept({}, { coins: 399 }));
    expect(odo.refused("study", COPY)).toBe("cannot-afford");
    odo.send("study", { ...COPY, force: true });
    expect([odo.view.coins, odo.activity]).toEqual([0, "studying"]);
  });

  test("SR5: a full pack has no room for a copy", () => {
    const odo = giveScroll(seatAdept());
    for (let count = 1; count < LIMITS.itemsPerCharacter; count += 1) giveScroll(odo, { id: `spare-${count}` });
    expect(odo.refused("study", COPY)).toBe("too-large");
  });

  test("SR8: each form offers the scrolls that fit it, with their prices", () => {
    const odo = seatAdept();
    expect(formOf(odo, "wizard-copy")).toBeUndefined();
    giveScroll(giveScroll(odo), { id: "fire", spell: "Fire Ball" });
    const offered = (id) =>
      formOf(odo, id).fields.flatMap((field) => field.choices?.map(({ label }) => label) ?? field.path);
    expect(offered("wizard-copy")).toEqual([
      "Scroll of Web: 4 days, 400 coins, and a check",
      "Scroll of Fire Ball: 6 days, 600 coins, and a check",
    ]);
    expect(offered("wizard-convert")).toEqual(["Scroll of Web: 14 days, 1000 coins"]);
    expect(offered("wizard-imbue")).toEqual(["Scroll of Web: 6 days, 600 coins", "charges"]);
    const { command, fields } = formOf(odo, "wizard-copy");
    odo.table.send({ ...command, [fields[0].path[0]]: fields[0].choices[0].value });
    expect(odo.table.told()).toBe("Odo begins copying Scroll of Web and spends 400 coins.");
    expect(offered("wizard-copy")).toHaveLength(1);
  });
});

describe("finishing", () => {
  test("SR5: a passed check gives a second scroll, which its writer copies with no check", () => {
    const odo = atWork(COPY);
    odo.pass(4 * DAY_MINUTES, { "copy-check": 16 });
    expect(odo.table.told()).toBe("4 days pass. Odo finishes copying Scroll of Web and gains Scroll of Web.");
    odo.send("study", { ...COPY, scroll: "copy-1" });
    odo.pass(4 * DAY_MINUTES);
    expect(odo.view.items.map(({ id, kind }) => `${id} ${kind}`)).toEqual([
      "web arcane",
      "copy-1 arcane",
      "copy-2 arcane",
    ]);
  });

  test("SR5: a failed check, on Wisdom for a mystic, destroys the scroll", () => {
    const odo = atWork(COPY, { class: "mystic" }, {}, { kind: "general", author: "another" });
    odo.pass(4 * DAY_MINUTES, { "copy-check": 8 });
    expect(readings(odo)).toEqual(["Wisdom check: 8, needing 7 or less. It fails."]);
    expect(odo.table.told()).toContain("no longer has Scroll of Web (ruined in the copying)");
    expect(odo.view.items).toEqual([]);
  });

  test.each([
    [[11, 1], 9],
    [[11, 12], 8],
    [[20, 12], 7],
  ])("SR6: converting with checks of %o gives a cantrip for 2 max spirit, leaving %i hit points", (faces, max) => {
    const odo = atWork(CONVERT, { pools: { spirit: 0 } });
    expect(odo.pass(14 * DAY_MINUTES, { "con-check": faces }).events.some(({ type }) => type === "hp.set")).toBe(
      max < 9,
    );
    expect(odo.hp).toEqual({ now: max, max, burned: 0 });
    expect([odo.caster.pools.spirit, odo.view.items]).toEqual([{ now: 3, max: 3 }, []]);
    expect([odo.caster.spells.Web.level, odo.way("Web").note]).toEqual([0, "target 10, roll 5+ · 80%"]);
  });

  test("SR6: conversions add up, outlast a new level, and never take the last hit point", () => {
    const odo = atWork(CONVERT, {}, { hp: 2 });
    odo.pass(14 * DAY_MINUTES, { "con-check": [20, 20] });
    expect(odo.table.told()).toBe(
      "14 days pass. Odo finishes converting Scroll of Web to a cantrip, no longer has Scroll of Web (converted), " +
        "learns Web, must reach 10 to cast Web, now has 3 of 3 spirit and 1 of 1 hit points.",
    );
    giveScroll(odo, { spell: "Sleep" }).send("study", CONVERT);
    odo.pass(7 * DAY_MINUTES, { "con-check": 1 });
    odo.adjust({ level: 4 });
    expect(odo.sheet.reasons.wizard.pools.spirit[1]).toEqual({ text: "Given up for cantrips: 6 − 3 = 3", rule: "SR6" });
    expect(odo.way("Sleep").note).toContain("target 9,");
  });

  test("SR6: it needs the max spirit that it will take, which the DM can set", () => {
    const odo = giveScroll(seatAdept());
    odo.adjust({ tallies: { converted: 9 } });
    expect(odo.table.told()).toBe(
      "By the DM's ruling, Odo has given up 9 spirit for cantrips and now has 0 of 0 spirit.",
    );
    odo.adjust({ tallies: { converted: 4 } });
    expect(odo.table.refusal(odo.draft("study", CONVERT)).message).toBe("That takes 2 max spirit, and Odo has 1.");
    odo.adjust({ tallies: { converted: 3 } });
    expect(odo.send("study", CONVERT)).toContain("study.began");
  });

  test("SR7: the scroll becomes a talisman with its charges", () => {
    const odo = atWork({ ...IMBUE, charges: 3 });
    odo.pass(18 * DAY_MINUTES);
    expect(odo.table.told()).toBe(
      "18 days pass. Odo finishes making a talisman from Scroll of Web, " +
        "no longer has Scroll of Web (worked into the talisman) and gains Talisman of Web.",
    );
    expect(odo.view.items).toMatchObject([
      { id: "talisman-1", spell: { name: "Web" }, summary: "Arcane, 3 of 3 charges today" },
    ]);
  });

  test("SR8: spirit is full at the end", () => {
    const odo = atWork(IMBUE, { pools: { spirit: 1 } });
    odo.pass(6 * DAY_MINUTES - 1);
    odo.adjust({ pools: { spirit: 1 } });
    expect(odo.activity).toBe("studying");
    odo.pass(1);
    expect([odo.activity, odo.pools.spirit]).toEqual(["idle", 5]);
  });

  test("SR8: a house rule of no days finishes at once", () => {
    const odo = giveScroll(seatAdept());
    editRow(odo, "works", 2, [0, 0]);
    odo.send("study", IMBUE);
    expect([odo.activity, odo.view.items[0].type, odo.view.coins]).toEqual(["idle", "talisman", 5_000]);
  });
});

describe("breaking off", () => {
  function brokenOff() {
    const odo = atWork({ ...IMBUE, charges: 2 }, { pools: { spirit: 1 } });
    odo.pass(2.5 * DAY_MINUTES);
    odo.send("cancel");
    return odo;
  }

  test("SR8: a work is taken up where it stopped, on its old terms and without paying again", () => {
    const odo = brokenOff();
    expect(odo.table.told()).toBe("Odo stops making a talisman from Scroll of Web with 9 days 12 hours to go.");
    expect(odo.caster.widgets["imbue:web"]).toEqual({
      kind: "notice",
      text: "Making a talisman from Scroll of Web: 9 days 12 hours to go",
    });
    editRow(odo, "works", 2, [50, 50]);
    odo.table.send(formOf(odo, "wizard-resume-imbue:web").command);
    expect([daysLeft(odo), odo.view.coins, odo.caster.widgets["imbue:web"]]).toEqual([9.5, 4_400, undefined]);
    odo.pass(9.5 * DAY_MINUTES);
    expect(odo.view.items[0].charges).toBe(2);
  });

  test("SR8: a study may be kept short, and the work is unfinished until its last", () => {
    const order = { ...IMBUE, minutes: 4 * DAY_MINUTES };
    const odo = giveScroll(seatAdept());
    const unfinished = [1, 2].map(() => {
      odo.send("study", order);
      odo.pass(5 * DAY_MINUTES);
      const caster = openScene(odo.table.state).caster(odo.id, "wizard");
      return caster.system.studies.imbue.unfinished(caster.actor, order);
    });
    expect(unfinished).toEqual([true, false]);
  });

  test("SR8: other charges mean giving the work up and paying again", () => {
    const odo = brokenOff();
    expect(odo.refused("study", { ...IMBUE, charges: 1 })).toBe("invalid");
    expect(odo.refused("act", { action: "give-up-work", values: { work: "copy:web" } })).toBe("not-found");
    odo.table.send(formOf(odo, "wizard-give-up-imbue:web").command);
    expect(odo.table.told()).toBe("Odo gives up making a talisman from Scroll of Web.");
    odo.send("study", IMBUE);
    expect([daysLeft(odo), odo.view.coins]).toEqual([6, 3_800]);
  });

  test("SR8: work is lost with its scroll, so another of the same id starts afresh", () => {
    const odo = atWork(COPY);
    odo.pass(DAY_MINUTES);
    odo.send("take", { item: "web" });
    giveScroll(odo).send("study", COPY);
    expect([daysLeft(odo), odo.view.coins]).toEqual([4, 4_200]);
  });

  test("SR8: death breaks a work off and keeps its time", () => {
    const odo = atWork(COPY);
    odo.pass(DAY_MINUTES);
    odo.send("damage", { amount: 9 });
    odo.pass(9 * DAY_MINUTES);
    odo.send("revive");
    odo.send("study", COPY);
    expect(daysLeft(odo)).toBe(3);
  });

  test("SR8: the DM can set the days spent, which ends a study on that work", () => {
    const odo = brokenOff();
    expect(formOf(odo, "wizard-numbers").fields).toContainEqual(
      expect.objectContaining({ label: "Days spent making a talisman from Scroll of Web", value: 2, max: 12 }),
    );
    odo.send("study", COPY);
    odo.adjust({ tallies: { "days:imbue:web": 11 } });
    expect(odo.activity).toBe("studying");
    odo.adjust({ tallies: { "days:copy:web": 1 } });
    odo.send("study", COPY);
    expect(daysLeft(odo)).toBe(3);
  });
});
