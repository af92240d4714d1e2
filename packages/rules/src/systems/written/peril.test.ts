import { expect, test } from "vitest";
import { TestTable } from "../../testing/test-table";
import { casterUnder } from "../../testing/written-systems";

test("H2: only a wizard who is one doom from death is warned, and casts without a push", () => {
  const casters = [{ class: "wizard", level: 4, system: "magic-dice", spells: ["Web"] }];
  const kit = new TestTable().add({ name: "Kit", casters });
  kit.adjust({ pools: { doom: 1 } });
  expect(kit.way("Web").warning).toBeUndefined();
  kit.adjust({ pools: { doom: 2 } });
  expect(kit.way("Web").warning).toBe("Can kill the caster (the third doom)");
  expect(kit.cast("Web", {}, { casting: 1 })).toContain("cast.released");
});

const ROLL = { do: "roll", name: "resist", dice: "3d6" };
const KILLS = "Can kill the caster";

test.each([
  ["a death with no roll", [{ do: "kill", when: "spell.level >= 3" }], KILLS],
  ["a death for one spell", [{ do: "kill", when: 'spell.name = "Fireball"' }], KILLS],
  ["a death that a choice decides", [{ do: "kill", when: "rash and spell.level = 3" }], KILLS],
  [
    "a death by a counter that has just risen",
    [
      { do: "gain", when: "spell.level = 3", what: "taint", amount: "1" },
      { do: "kill", when: "taint > 0" },
    ],
    KILLS,
  ],
  ["wounds that are rolled", [{ do: "lose", what: "hp", amount: "(spell.level)d10" }], "Can knock out the caster"],
  [
    "wounds that a poor roll lets through",
    [
      ROLL,
      { do: "lose", what: "burned_hp", amount: "14 * spell.level - 14 * resist.count(5, 6)", when: "spell.level > 2" },
    ],
    KILLS,
  ],
])("%s is warned of, for just the spell that risks it", (_, release, warning) => {
  const parts = { release, choices: [{ kind: "switch", name: "rash" }], counters: [{ name: "taint", per: "caster" }] };
  const wren = casterUnder(parts);
  wren.table.send({ type: "set-options", options: { deathAt: -10 } });
  expect(wren.way("Fireball").warning).toBe(warning);
  if (!JSON.stringify(release).includes("rash")) expect(wren.way("Web").warning).toBeUndefined();
});

test("a deed whose steps can kill says so on its form", () => {
  const steps = [ROLL, { do: "kill", when: "resist = 3" }];
  const wren = casterUnder({ deeds: [{ name: "pact", label: "Make a pact", steps }] });
  expect(wren.sheet.forms.find(({ title }) => title === "Make a pact").risk).toBe("Can kill the caster.");
});
