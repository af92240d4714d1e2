import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

test("BL7, C13: a ritual is not begun unless the purse covers its components too", () => {
  const casters = [{ class: "wizard", system: "slots", level: 1, spells: ["Identify"] }];
  const ash = new TestTable({ rituals: true }).add({ name: "Ash", coins: 109, casters });
  ash.table.send({ type: "price-spell", spell: "Identify", coins: 100 });
  expect(ash.refused("study", { kind: "ritual", spell: "Identify" })).toBe("cannot-afford");
  ash.adjust({ coins: 110 });
  ash.send("study", { kind: "ritual", spell: "Identify" });
  ash.pass(10);
  expect(ash.view).toMatchObject({ activity: "idle", coins: 0 });
});
