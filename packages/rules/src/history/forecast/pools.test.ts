import { expect, test } from "vitest";
import { THE_DM } from "../../audience/secrets/seen-moment";
import { emptyTable } from "../../engine/scene/table";
import { forecast, previewCommand } from "../../index";
import { checkedSystem } from "../../systems/written/check";
import { compileSystem } from "../../systems/written/compile";
import { luckOf } from "../../testing/random-play";
import { TestTable } from "../../testing/test-table";

const CAST = { id: "cast", type: "cast", character: "wren", spell: "Fireball" };

/** A caster whose spell fails for the first of these causes that holds. */
function tableRolling(dice, causes) {
  const cases = Object.entries(causes).map(([why, when]) => ({ when, steps: [{ do: "fails", why }] }));
  const file = checkedSystem({
    version: 1,
    id: "pooled",
    name: "Pooled",
    classes: [{ name: "wizard", list: "wizard", knows: "book", highestLevel: "9" }],
    release: [
      { do: "roll", name: "casting", dice },
      { do: "branch", cases },
    ],
  });
  const table = new TestTable({ dice: "server" }, undefined, emptyTable([compileSystem(file)]));
  table.add({ name: "Wren", casters: [{ class: "wizard", level: 5, system: "pooled", spells: ["Fireball"] }] });
  return table;
}

test.each([
  [
    "(2 * level)d10",
    { botch: "casting.count(8, 10) < casting.count(1, 1)", weak: "casting.count(8, 10) < spell.level" },
  ],
  ["4d6", { doom: "casting.matches >= 3", mishap: "casting.matches = 2 and casting < 14" }],
  ["2d20kh + level", { fumble: "casting.natural <= 5", short: "casting < 20" }],
  ["2d6! + 1", { low: "casting < 8", wild: "casting > 14" }],
])("the odds of a casting on %s match seeded sampling", (dice, causes) => {
  const [table, samples] = [tableRolling(dice, causes), 1_000];
  table.rollDie = luckOf(14).rollDie;
  const seen = Array.from(
    { length: samples },
    () => table.decide(CAST, THE_DM).entry.events.find(({ type }) => type === "cast.failed")?.why,
  );
  const { outcomes } = forecast(table.state, THE_DM, CAST);
  expect(outcomes).toHaveLength(3);
  for (const { text, chance } of outcomes) {
    const why = /\((.*)\)/.exec(text)?.[1];
    const share = seen.filter((each) => each === why).length / samples;
    expect(Math.abs(share - chance), text).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / samples));
  }
});

test.each(["d100 + d100", "100d20"])("no odds are given for %s, and it can still be cast", (dice) => {
  const table = tableRolling(dice, { low: "casting < 50" });
  expect(forecast(table.state, THE_DM, CAST).refusal.message).toBe(
    "These dice can fall in too many ways to work out, so no odds are given.",
  );
  table.rollDie = () => 1;
  expect(table.send(CAST).rolls.length).toBeGreaterThan(0);
});

test("a preview promises nothing that hangs on one middling face", () => {
  const table = tableRolling("d20", { unlucky: "casting = 13" });
  expect(JSON.stringify(previewCommand(table.state, THE_DM, CAST, 0).line.prose)).not.toContain("releases");
});
