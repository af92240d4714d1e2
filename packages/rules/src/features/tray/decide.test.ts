import { expect, test } from "vitest";
import { SPECTATOR } from "../../audience/secrets/seen-moment";
import { skirmish } from "../../testing/party";

test("a player's roll is told with its label, its dice and whether they were typed", () => {
  const { table, theo } = skirmish();
  const command = { type: "roll", notation: "2d6+1", label: "Climbing" };
  expect(table.refusal(command, theo).roll).toEqual({ key: "theo/roll", label: "Theo: Climbing", sides: 6 });
  table.rollDie = () => 5;
  table.send({ ...command, rolls: { "theo/roll": [3] }, rollRest: true }, theo);
  expect(table.told(SPECTATOR)).toBe("Theo rolls 2d6+1 for Climbing: 8 + 1 = 9.");
  expect(table.line(SPECTATOR)).toMatchObject({ total: 9, rolls: [{ faces: [3, 5], typed: 1 }] });
});

test("a secret roll, or one for a masked character, is the DM's alone", () => {
  const { table, theo } = skirmish({ dice: "server" });
  table.rollDie = () => 2;
  for (const fields of [{ secret: true }, { character: "orc" }]) {
    table.send({ type: "roll", notation: "d20", ...fields });
    expect([table.line(theo), table.events(theo)]).toEqual([{ seq: table.seq, kind: "secret", undone: false }, []]);
    expect(table.line()).toMatchObject({ total: 2, unseen: "all" });
  }
  table.send({ type: "roll", notation: "d20" });
  expect(table.told(theo)).toBe("The DM rolls d20: 2.");
  expect(table.refusal({ type: "roll", notation: "d20", secret: true }, theo).code).toBe("forbidden");
});

test("a spell remembers its dice", () => {
  const { table, wren } = skirmish();
  wren.send("roll", { notation: "2d6", spell: "Fireball" }, { roll: [1, 2] });
  expect([table.told(), wren.view.spellDice]).toEqual(["Wren rolls 2d6 for Fireball: 3.", { Fireball: "2d6" }]);
  expect(table.refusal({ type: "roll", notation: "2d6", spell: "Fireball" }).code).toBe("invalid");
  expect(wren.refused("roll", { notation: "2d" })).toBe("invalid");
});

test("one amount is applied to several, each in full, by half or not at all", () => {
  const { table, theo, wren, orla, orc } = skirmish();
  const targets = (...shares) => [wren, orla, orc].map(({ id }, index) => ({ character: id, share: shares[index] }));
  for (const each of [wren, orla]) each.send("activate", { spell: "Web" });
  table.send({ type: "apply", kind: "damage", amount: 7, targets: targets("half", "none", "full") });
  expect([wren.hp.now, wren.activity, orla.hp.now, orla.activity, orc.activity]).toEqual([
    15,
    "idle",
    18,
    "activated",
    "dead",
  ]);
  table.send({ type: "apply", kind: "cure", amount: 5, targets: targets("half", "none", "full") });
  expect(table.told()).toBe("Wren heals 2 hit points.");
  const twice = [targets("full")[0], targets("half")[0]];
  expect(table.refusal({ type: "apply", kind: "damage", amount: 1, targets: twice }).code).toBe("invalid");
  expect(table.refusal({ type: "apply", kind: "cure", amount: 1, targets: twice.slice(1) }, theo).code).toBe(
    "forbidden",
  );
});
