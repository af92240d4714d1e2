import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

test.each([
  [undefined, 3],
  [5, 5],
])("MC3: at power %s, a 3rd-level spell that lasts a turn a level lasts %i turns", (power, turns) => {
  const casters = [{ class: "wizard", level: 9, system: "mana-check", spells: ["Hold Person"] }];
  const kit = new TestTable({ edition: "bx" }).add({ name: "Kit", casters });
  kit.cast("Hold Person", { power }, { casting: 10 });
  expect(kit.view.effects["Hold Person"].endsAt - kit.table.view().clock).toBe(turns * 600);
});
