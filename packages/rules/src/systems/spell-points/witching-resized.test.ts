import { expect, test } from "vitest";
import { orlaAt } from "../../testing/spell-point-wizard";

test("C10: in the witching hour a new max keeps the amount spent, and after it the pool stays empty", () => {
  const orla = orlaAt({ witchingHour: "full" });
  orla.pass(16 * 60);
  orla.cast("Fireball");
  orla.adjust({ level: 12 });
  expect(orla.caster.pools.witching).toEqual({ now: 9, max: 12 });
  orla.adjust({ level: 8 });
  expect(orla.caster.pools.witching).toEqual({ now: 5, max: 8 });
  orla.pass(60);
  orla.adjust({ level: 12 });
  expect(orla.caster.pools.witching).toEqual({ now: 0, max: 12 });
});
