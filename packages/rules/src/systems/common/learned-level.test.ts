import { expect, test } from "vitest";
import { mage } from "../../testing/casters";

test("a learner names the level only of a spell that the catalogue lacks", () => {
  const wren = mage();
  for (const spell of ["Wish", "Wren's Whistle"]) {
    wren.send("study", { kind: "learn", spell, level: 1 });
    wren.send("cancel");
  }
  expect(wren.caster.spells).toMatchObject({ Wish: { level: 9 }, "Wren's Whistle": { level: 1 } });
});
