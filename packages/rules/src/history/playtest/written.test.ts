import { expect, test } from "vitest";
import MAGIC_DICE from "../../systems/files/magic-dice.json";
import { balance, whatIf } from "../../testing/playtesting";
import { SPECTATOR, TestTable } from "../../testing/test-table";

/** Three points a level, and a spell costs its level. */
const EMBER = {
  version: 1,
  id: "ember",
  name: "Ember",
  classes: [{ name: "witch", list: "wizard", knows: "book", score: "int", highestLevel: "ceil(level / 2)" }],
  options: [{ name: "rate", default: 3 }],
  pools: [{ name: "ember", max: "rate * level" }],
  costs: [{ what: "ember", amount: "spell.level", at: "release" }],
  triggers: [{ on: "hour-asleep", steps: [{ do: "gain", what: "ember", amount: "1" }] }],
};

/** Two spells of each level can be held, and a night of sleep is needed to hold more. */
const HOLDING = {
  ...EMBER,
  pools: [{ name: "room", max: "2", perLevel: true }],
  counters: [{ name: "held", per: "spell" }],
  costs: [{ what: "held", amount: "1", at: "release" }],
  deeds: [
    {
      name: "hold",
      label: "Hold a spell",
      forSpell: true,
      takes: { amount: "1", unit: "hours" },
      costs: [{ what: "room", amount: "1" }],
      steps: [{ do: "gain", what: "held", amount: "1" }],
    },
  ],
  triggers: [{ on: "night", steps: [{ do: "reset", what: "room" }] }],
};

const levelOf = (system, asked = {}, table = new TestTable(), viewer = undefined) =>
  balance(table, { system, class: "witch", levels: [5], ...asked }, viewer).levels[0];

function wrenCasts(table, caster, spells) {
  const wren = table.add({ name: "Wren", abilities: { int: 15 }, casters: [{ level: 5, spells, ...caster }] });
  for (const spell of spells) wren.cast(spell);
  return wren;
}

test("a draft is played without being defined: 15 points, of which eight hours give 8 back and four give 4", () => {
  expect(levelOf(EMBER, { abilities: { int: 15 } })).toMatchObject({
    spellLevels: { mean: 15 },
    standard: 11,
    regained: { fullNight: 8 / 15, brokenNight: 4 / 15 },
  });
});

test("a draft may keep the id of the built-in system that it began as", () => {
  expect(levelOf({ ...EMBER, id: "slots" }, { abilities: { int: 15 } })).toMatchObject({
    spellLevels: { mean: 15 },
    standard: 11,
  });
});

test("a faulty draft is refused with its fault, and so is one that fails at some level", () => {
  const refusalOf = (amount) =>
    balance(new TestTable(), {
      system: { ...EMBER, costs: [{ ...EMBER.costs[0], amount }] },
      class: "witch",
      levels: [4, 5],
    }).refusal;
  expect(refusalOf("spell.levle")).toMatchObject({ code: "invalid", message: expect.stringContaining("levle") });
  expect(refusalOf("1 / (5 - level)").message).toMatch(/^At level 5: .*zero/);
});

test("a table's own system follows its house rules, and a hidden one is no more there for the party than any other", () => {
  const table = new TestTable();
  const ask = (system) => balance(table, { system, class: "witch", levels: [5] }, SPECTATOR);
  const before = [ask("ember"), ask(EMBER)];
  table.send({ type: "define-system", system: EMBER, hidden: true });
  table.send({ type: "set-options", options: { "ember.rate": 1 } });
  expect([levelOf("ember", {}, table), levelOf(EMBER, {}, table)]).toMatchObject(
    Array(2).fill({ spellLevels: { mean: 5 } }),
  );
  expect([ask("ember"), ask(EMBER)]).toEqual(before);
});

test("a written system that prepares fills every slot, and prepares what was cast", async () => {
  expect(levelOf(HOLDING)).toMatchObject({
    spellLevels: { mean: 2 * (1 + 2 + 3) },
    regained: { fullNight: 1, brokenNight: 0 },
  });
  const table = new TestTable();
  wrenCasts(table, { class: "wizard", system: "mana-strain" }, ["Sleep", "Shield", "Web", "Light"]);
  const { attempts, imagined } = await whatIf(table, { system: HOLDING });
  expect(attempts.map((each) => Object.keys(each.imagined).join())).toEqual([
    "released",
    "released",
    "released",
    "refused",
  ]);
  expect(imagined.as).toBe("witch");
  expect(imagined.curves[0]).toMatchObject({ label: "Spells open" });
});

test("a written system that prepares starts with the real caster's share, and hands its own share on", async () => {
  const table = new TestTable();
  const spells = ["Magic Missile", "Shield"];
  const half = wrenCasts(table, { class: "wizard", system: "spell-points", spells, pools: { mana: 5 } }, []);
  table.send({ type: "begin-session" });
  for (const spell of spells) half.cast(spell);
  // A nap makes no room for more.
  half.nap(10);
  half.cast("Shield");
  const { attempts } = await whatIf(table, { system: HOLDING });
  expect(attempts.map((each) => Object.keys(each.imagined).join())).toEqual(["released", "refused", "refused"]);

  table.send({ type: "define-system", system: HOLDING });
  const moss = table.add({ name: "Moss", casters: [{ class: "witch", level: 1, system: "ember", spells }] });
  const startOfNext = async () => {
    table.send({ type: "begin-session" });
    moss.pass(1);
    return (await whatIf(table, { character: "moss", system: "spell-points" })).imagined.curves[0].shares[0];
  };
  expect(await startOfNext()).toBe(1);
  for (const spell of spells) {
    moss.send("study", { kind: "hold", spell });
    moss.pass(60);
  }
  moss.cast("Shield");
  expect(await startOfNext()).toBe(0.5);
});

test("a session that saw its own system edited is replayed by each version in turn, and a draft by the draft alone", async () => {
  const table = new TestTable();
  table.send({ type: "define-system", system: EMBER });
  const wren = wrenCasts(table, { class: "witch", system: "ember" }, ["Fireball", "Haste"]);
  const dearer = { ...EMBER, costs: [{ ...EMBER.costs[0], amount: "2 * spell.level" }] };
  table.send({ type: "define-system", system: dearer });
  wren.cast("Fireball");
  const own = await whatIf(table, { system: "ember" });
  expect(own.imagined).toMatchObject({ released: { mean: 3 }, curves: own.played.curves });
  expect((await whatIf(table, { system: dearer })).imagined.released.mean).toBe(2);
});

test("a price in hit points stops short of a fall, and a rolled wound does not", () => {
  const priced = { ...EMBER, costs: [{ what: "hp", amount: "6", at: "release" }] };
  // Of 20 hit points, a fourth spell would take the last two.
  expect(levelOf(priced)).toMatchObject({ spellLevels: { mean: 9 }, chances: { unconsciousness: 0, death: 0 } });

  const release = [{ do: "lose", what: "hp", amount: "d4" }];
  const { chances } = levelOf(
    { ...EMBER, pools: [{ name: "ember", max: "2" }], release },
    { levels: [1], runs: 1_000 },
  );
  // Two spells take 2d4 of 4 hit points, which leaves some in 3 of 16 days.
  expect(chances.unconsciousness + chances.death).toBeCloseTo(13 / 16, 1);
});

test("doom kills as often as its odds say, if the usual casting risks it", () => {
  const dice = structuredClone(MAGIC_DICE);
  const chancesOf = () => levelOf(dice, { class: "wizard", runs: 2_000 }).chances;
  expect(chancesOf()).toEqual({ failure: 0, mishap: 0, unconsciousness: 0, death: 0 });

  // Three dice are cast until one is spent, and one triple kills. Of 216 rolls, 6 kill and 24 others spend nothing.
  dice.pools[0].max = "3";
  dice.choices[0].min = "3";
  dice.release.at(-1).cases[0].steps[0].amount = "3";
  expect(Math.abs(chancesOf().death - 6 / (216 - 24))).toBeLessThan(0.012);
});

test("falls and deaths match their exact odds", () => {
  // One spell a day, which kills on a 1 and knocks out on a 2 or a 3.
  const perilous = {
    ...EMBER,
    pools: [{ name: "ember", max: "1" }],
    release: [
      { do: "roll", name: "fate", dice: "d6" },
      { do: "kill", when: "fate = 1" },
      { do: "knock-out", when: "fate = 2 or fate = 3", lasts: { amount: "1", unit: "hours" } },
    ],
  };
  const runs = 300;
  const { chances } = levelOf(perilous, { levels: [1], runs });
  for (const [found, exact] of [
    [chances.death, 1 / 6],
    [chances.unconsciousness, 2 / 6],
  ]) {
    expect(Math.abs(found - exact)).toBeLessThan(3 * Math.sqrt((exact * (1 - exact)) / runs));
  }
});
