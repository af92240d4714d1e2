import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";

const CURE = "Cure Light Wounds";

function curingAnOrc() {
  const table = new TestTable();
  const priest = table.add({
    name: "Pell",
    casters: [{ class: "priest", level: 3, system: "slots", prepared: [CURE] }],
  });
  table.add({ name: "Orc" });
  priest.send("activate", { spell: CURE, target: "orc" });
  priest.send("focus");
  return priest;
}

test("BL6: a cure whose target has left the table still rolls, as it would for one who has hidden", () => {
  const [left, hid] = [curingAnOrc(), curingAnOrc()];
  left.table.send({ type: "retire", character: "orc" });
  hid.table.send({ type: "adjust", character: "orc", visibility: "hidden" });
  for (const priest of [left, hid]) priest.send("release", {}, { healing: 5 });
  expect(left.activity).toBe("idle");
  expect(left.table.line({ role: "spectator" })).toEqual(hid.table.line({ role: "spectator" }));
});
