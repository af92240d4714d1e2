import { expect, test } from "vitest";
import { mage, thalis, valniss } from "../../testing/casters";
import { logOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";

test("MS10, MS11: mana comes back by fifths after three hours, and strain only with the full night", () => {
  const wizard = valniss({ mana: 15, strain: 2 });
  wizard.send("sleep");
  const seen = [239, 1, 60, 60, 60, 59, 1].map(
    (minutes) => wizard.pass(minutes) && Object.values(wizard.pools).join("/"),
  );
  expect(seen).toEqual(["15/2", "55/2", "95/2", "135/2", "175/2", "175/2", "215/10"]);
  wizard.adjust({ pools: { mana: 0 } });
  wizard.pass(120);
  expect(wizard.pools.mana).toBe(0);
});

test("MS10, C1: a party's night moves the clock once, and loses nothing to rounding", () => {
  const wizard = valniss({ mana: 208, strain: 2 });
  const bard = thalis({ mana: 0, strain: 0 }, wizard.table);
  wizard.table.send({ type: "sleep", characters: ["valniss", "thalis"] });
  wizard.pass(480);
  expect([wizard.pools, bard.pools, bard.table.view().clock]).toEqual([
    { mana: 215, strain: 10 },
    { mana: 59, strain: 4 },
    57600,
  ]);
  expect(logOf(wizard.table, 5)).toMatchInlineSnapshot(`
    "Valniss and Thalis fall asleep.
    8 hours pass. Valniss has a full night and regains 7 mana and 8 strain. Thalis has a full night and regains 59 mana and 4 strain.
      Valniss | mana | 208 + 1 = 209 | the night has now restored 1/5 of 7
      Valniss | mana | 209 + 1 = 210 | the night has now restored 2/5 of 7
      Valniss | mana | 210 + 2 = 212 | the night has now restored 3/5 of 7
      Valniss | mana | 212 + 1 = 213 | the night has now restored 4/5 of 7
      Valniss | mana | 213 + 2 = 215 | the night has now restored 5/5 of 7
      Valniss | strain | 2 + 8 = 10 | a full night gives up to 8
      Thalis | mana | 0 + 11 = 11 | the night has now restored 1/5 of 59
      Thalis | mana | 11 + 12 = 23 | the night has now restored 2/5 of 59
      Thalis | mana | 23 + 12 = 35 | the night has now restored 3/5 of 59
      Thalis | mana | 35 + 12 = 47 | the night has now restored 4/5 of 59
      Thalis | mana | 47 + 12 = 59 | the night has now restored 5/5 of 59
      Thalis | strain | 0 + 4 = 4 | a full night gives up to 4"
  `);
});

test("MS10: mana spent in a short break joins the night's deficit", () => {
  const wizard = valniss({ mana: 115 });
  wizard.nap(240);
  wizard.cast("Magic Missile");
  wizard.nap(60);
  expect(wizard.pools.mana).toBe(110 + 42);
});

test.each([
  [{}, 59, 60],
  [{}, 60, 240],
  [{ sleepBreakMinutes: 61 }, 60, 60],
  [{ restartHours: 2 }, 60, 180],
  [{ restartHours: 2 }, 1440, 240],
])("MS10, C7: with %j, a break of %i minutes puts the next mana %i minutes off", (options, awake, wait) => {
  const wizard = valniss({ mana: 15 }, new TestTable(options, 20 * 3600));
  wizard.nap(180);
  wizard.pass(awake);
  wizard.nap(wait - 1);
  expect(wizard.pools.mana).toBe(15);
  wizard.nap(1);
  expect(wizard.pools.mana).toBe(55);
});

test("MS10: a night that starts again restores fifths of what is missing then", () => {
  const wizard = valniss({ mana: 15 });
  wizard.nap(240);
  wizard.pass(120);
  wizard.nap(240);
  expect(wizard.pools.mana).toBe(87);
});

test.each([
  ["wizard", 7, 14, 6],
  ["wizard", 8, 15, 7],
  ["wizard", 7, 16, 8],
  ["wizard", 7, 25, 8],
  ["bard", 7, 3, 3],
  ["bard", 8, 15, 5],
])("MS11: a %s of level %i with Constitution %i regains %i strain", (as, level, con, strain) => {
  const caster = mage({ as, level, con });
  caster.adjust({ pools: { strain: 0 } });
  caster.nap(480);
  expect(caster.pools.strain).toBe(strain);
});

test.each([
  [119, 8],
  [120, 16],
])("MS11, C7: strain returns once between noons (up for %i minutes from 10:00)", (awake, strain) => {
  const wizard = valniss({ strain: 0 }, new TestTable({}, 2 * 3600));
  wizard.nap(480);
  wizard.pass(awake);
  wizard.nap(480);
  expect(wizard.pools.strain).toBe(strain);
});

test("MS11, C7: the DM can say how much sleep makes a night full", () => {
  const wizard = valniss({ strain: 0 });
  wizard.send("sleep", { need: 4, restful: false });
  expect(wizard.view.sleep).toEqual({ since: 8 * 3600, fullAt: 12 * 3600, restful: false });
  wizard.table.send({ type: "advance", until: "ready" });
  expect([wizard.pools.strain, wizard.table.view().clock, wizard.activity]).toEqual([8, 12 * 3600, "sleeping"]);
});
