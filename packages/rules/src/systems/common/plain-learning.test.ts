import { expect, test } from "vitest";
import { logOf } from "../../testing/reading";
import { seatCaster } from "../../testing/slotted-casters";
import { TestTable } from "../../testing/test-table";

test("C9: studies add up to an hour a level, and only then comes the check", () => {
  const ysolde = seatCaster("slots");
  for (const minutes of [50, 70]) {
    ysolde.send("study", { kind: "learn", spell: "Haste", minutes });
    ysolde.pass(minutes);
  }
  ysolde.send("study", { kind: "learn", spell: "Haste" });
  ysolde.pass(59);
  expect(ysolde.status("Haste")).toBe("learning");
  ysolde.pass(1, { learn: 51 });
  expect(logOf(ysolde.table, 2)).toMatchInlineSnapshot(`
    "Ysolde begins learning Haste.
    50 minutes pass. Ysolde has now studied Haste for 50 minutes.
      Haste: 50 minutes of study so far
    Ysolde begins learning Haste.
    1 hour 10 minutes pass. Ysolde has now studied Haste for 2 hours.
      Haste: 2 hours of study so far
    Ysolde begins learning Haste.
    59 minutes pass.
    1 minute passes. Ysolde fails to learn Haste.
      Learning check, d100: 51, against 50 or less. It fails.
      Haste | barred until level or Intelligence rises"
  `);
});

test.each([
  ["Haste", "65, against 50 + 15 = 65 or less. It passes."],
  ["Invisibility", "65, against 50 − 15 = 35 or less. It fails."],
])("C8: a transmuter's check to learn %s shows its working", (spell, reading) => {
  const ysolde = seatCaster("slots", { school: "Alteration" });
  ysolde.send("study", { kind: "learn", spell });
  ysolde.pass(180, { learn: 65 });
  expect(ysolde.table.line().rolls[0].reading).toBe(reading);
});

test.each(["slots", "blanks", "mana-check", "spell-points"])("C9: under %s, B/X has no check", (system) => {
  const kit = new TestTable({ edition: "bx" }).add({ name: "Kit", casters: [{ class: "wizard", level: 3, system }] });
  expect(kit.sheet.forms.find(({ id }) => id === "wizard-learn").hint).not.toContain("check");
  kit.send("study", { kind: "learn", spell: "Web" });
  kit.pass(120);
  expect(kit.status("Web")).toBe("known");
});

test("SP1: a spell that is too high to cast is too high to learn", () => {
  const novice = (options, int) =>
    new TestTable(options).add({
      name: "Orla",
      abilities: { int },
      casters: [{ class: "wizard", level: 1, system: "spell-points" }],
    });
  const learning = { kind: "learn", spell: "Cone of Cold" };
  expect(novice({}, 18).refused("study", learning)).toBe("too-high");
  expect(novice({ anyLevel: true }, 9).refused("study", learning)).toBe("too-high");
  expect(novice({ anyLevel: true }, 18).send("study", learning)).toContain("study.began");
});
