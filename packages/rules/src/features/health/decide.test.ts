import { expect, test } from "vitest";
import { mage, valniss } from "../../testing/casters";
import { logOf, refusalsOf } from "../../testing/reading";
import { TestTable } from "../../testing/test-table";

function wounded(hp, burned, options = {}) {
  const wren = mage({}, new TestTable(options));
  wren.adjust({ hp, burned });
  return wren;
}

test.each([
  [0, 29, "idle"],
  [0, 30, "dead"],
  [-10, 29, "idle"],
  [-10, 30, "unconscious"],
  [-10, 39, "unconscious"],
  [-10, 40, "dead"],
])("C3: with death at %i, %i damage to 30 hit points leaves a character %s", (deathAt, amount, activity) => {
  const wren = mage({}, new TestTable({ deathAt }));
  wren.send("damage", { amount });
  expect([wren.hp.now, wren.activity]).toEqual([30 - amount, activity]);
});

test.each([
  [undefined, 20, 13, 17],
  ["cure", 2, 12, 17],
  ["greater", 5, 15, 12],
  ["rest", 18, 28, 0],
  ["greater", 99, 30, 0],
])(
  "C3: healing of kind %s for %i, on 10 hit points with 17 burned, leaves %i with %i burned",
  (kind, amount, now, burned) => {
    const wren = wounded(10, 17);
    wren.send("heal", { amount, kind });
    expect(wren.hp).toEqual({ now, max: 30, burned });
  },
);

test("C3: a night's sleep heals nothing, and damage wakes a sleeper", () => {
  const wren = wounded(10, 0);
  wren.send("sleep");
  wren.pass(600);
  wren.send("damage", { amount: 1, simultaneous: true });
  expect([wren.hp.now, wren.activity]).toEqual([9, "idle"]);
});

test("C4: simultaneous damage lets a casting hold, unless it fells the caster", () => {
  const wren = mage();
  wren.send("activate", { spell: "Web" });
  wren.send("damage", { amount: 29, simultaneous: true });
  expect(wren.activity).toBe("activated");
  expect(wren.send("damage", { amount: 1, simultaneous: true })).toEqual(
    expect.arrayContaining(["cast.interrupted", "character.died"]),
  );
});

test("C3: healing does not end a faint, and wounds can outlast one", () => {
  const wizard = valniss({ mana: 25 }, new TestTable({ deathAt: -10 }));
  wizard.cast("Antimagic Shell", { push: true }, { "int-check": 1, "system-shock": 100, unconscious: 1 });
  wizard.send("heal", { amount: 3, kind: "greater" });
  expect(wizard.activity).toBe("unconscious");
  wizard.send("damage", { amount: 32 });
  wizard.pass(10);
  wizard.send("heal", { amount: 2 });
  expect([wizard.activity, wizard.view.wakesAt]).toEqual(["unconscious", undefined]);
  wizard.send("heal", { amount: 50 });
  expect(wizard.activity).toBe("idle");
  expect(logOf(wizard.table, 4)).toMatchInlineSnapshot(`
    "Valniss heals 3 hit points.
      hp | 27 + 3 = 30
    Valniss takes 32 damage.
      hp | 30 − 32 = −2
    10 minutes pass. Valniss stays unconscious.
    Valniss heals 2 hit points.
      hp | −2 + 2 = 0
    Valniss heals 30 hit points and comes round.
      hp | 0 + 30 = 30 | healing of 50 stops at the max"
  `);
});

test("C3: only the DM's ruling brings back the dead", () => {
  const wren = wounded(-4, 0);
  expect(
    refusalsOf(wren.table, [wren.draft("heal", { amount: 9 }), wren.draft("damage", { amount: 1 })]),
  ).toMatchInlineSnapshot(`
    "busy: Wren is dead. Only the DM can revive them.
    busy: Wren is dead. Only the DM can revive them."
  `);
  wren.adjust({ hp: 0 });
  expect(wren.activity).toBe("dead");
  wren.send("revive");
  expect([wren.hp.now, wren.activity]).toEqual([1, "idle"]);
  wren.adjust({ hp: 0 });
  wren.adjust({ hp: 5 });
  expect([wren.hp.now, wren.activity]).toEqual([5, "idle"]);
});

test.each([
  [{ maxHp: 40 }, [20, 40, 6]],
  [{ maxHp: 22 }, [20, 22, 2]],
  [{ maxHp: 15 }, [15, 15, 0]],
  [{ burned: 12 }, [18, 30, 12]],
  [{ hp: 28 }, [28, 30, 2]],
  [{ hp: 20, burned: 10 }, [20, 30, 10]],
])("C10, C14: setting %j on 20 of 30 hit points with 6 burned gives %j", (change, figures) => {
  const wren = wounded(20, 6);
  wren.adjust(change);
  expect(Object.values(wren.hp)).toEqual(figures);
});
