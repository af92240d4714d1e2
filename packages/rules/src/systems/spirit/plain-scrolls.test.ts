import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

test("SR4: a scroll that was given without a kind is general, whenever its holder took up spirit", () => {
  const ash = new TestTable().add({ name: "Ash" });
  ash.send("give", { item: { id: "sleep", type: "scroll", spell: "Sleep" } });
  ash.send("add-caster", { caster: { class: "wizard", system: "spirit", level: 3 } });
  expect(ash.view.items[0].summary).toBe("General, level 1");
  expect(ash.send("cast", { scroll: "sleep" })).toContain("cast.released");
});
