import { describe, expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

const HOURS = 60;

describe.each([
  ["SR1", "spirit", "spirit"],
  ["Mana check", "mana-check", "mana"],
])("%s: the pool of %s", (_rule, system, pool) => {
  /** Joins empty, at 08:00 unless told otherwise. */
  function drained(hour = 8) {
    const casters = [{ class: "wizard", level: 3, system, pools: { [pool]: 0 } }];
    const kit = new TestTable({}, hour * 3_600).add({ name: "Kit", casters });
    return Object.assign(kit, {
      empty: () => kit.adjust({ pools: { [pool]: 0 } }),
      isFilled: () => kit.pools[pool] > 0,
    });
  }

  test("refills at every dawn, slept or not", () => {
    const kit = drained(6);
    for (let day = 0; day < 2; day += 1) {
      kit.pass(24 * HOURS - 1);
      expect(kit.isFilled()).toBe(false);
      kit.pass(1);
      expect(kit.isFilled()).toBe(true);
      kit.empty();
    }
  });

  test("refills when a night becomes full, and then not again at that day's dawn", () => {
    const kit = drained(20);
    kit.nap(8 * HOURS);
    expect(kit.isFilled()).toBe(true);
    kit.empty();
    kit.pass(3 * HOURS);
    expect(kit.isFilled()).toBe(false);
  });

  test("does not refill for a night that fills after its dawn", () => {
    const kit = drained(23);
    kit.send("sleep");
    kit.pass(7 * HOURS);
    expect(kit.isFilled()).toBe(true);
    kit.empty();
    kit.pass(2 * HOURS);
    expect(kit.isFilled()).toBe(false);
  });
});
