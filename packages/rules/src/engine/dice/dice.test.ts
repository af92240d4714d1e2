import { expect, test } from "vitest";
import { valniss } from "../../testing/casters";
import { refusalsOf } from "../../testing/reading";

import { Dice } from "./dice";

const pushing = (wizard, faces, fields) =>
  wizard.draft("cast", { spell: "Antimagic Shell", push: true, ...fields }, faces);

function showing(faces, roll) {
  const rolls = [];
  const result = roll(
    new Dice(
      "wren",
      () => ({ face: faces.shift(), typed: true }),
      (each) => rolls.push(each),
    ),
  );
  return [result, rolls[0].reading];
}

test.each([
  [12, 12, 0, true, "12, needing 12 or less. It passes."],
  [9, 12, 4, false, "9 + 4 = 13, needing 12 or less. It fails."],
  [19, 25, 0, true, "19, needing 25 or less. It passes."],
  [20, 25, 0, false, "A natural 20. It fails."],
  [1, 3, 3, false, "1 + 3 = 4, needing 3 or less. It fails."],
])("C2: %i on an ability check against %i with a penalty of %i passes: %s", (face, score, penalty, ...told) => {
  expect(showing([face], (dice) => dice.checkAbility("con-check", "con", score, penalty))).toEqual(told);
});

test("a sum shows its working", () => {
  expect(showing([1, 2], (dice) => dice.sum("wits", "Wits", 2, 6, -4))).toEqual([-1, "1 + 2 − 4 = −1."]);
});

test("real dice are asked for one at a time, and must fit what the rules call for", () => {
  const wizard = valniss({ mana: 25 });
  expect(wizard.table.refusal(pushing(wizard)).roll).toEqual({
    key: "valniss/int-check",
    label: "Valniss: Intelligence check",
    sides: 20,
  });
  const faces = [
    {},
    { "int-check": 1 },
    { "int-check": 21 },
    { "int-check": 0 },
    { "int-check": [20, 7] },
    { "int-check": 20, luck: 3 },
  ];
  expect(
    refusalsOf(
      wizard.table,
      faces.map((each) => pushing(wizard, each)),
    ),
  ).toMatchInlineSnapshot(`
    "needs-roll: Roll a d20 for Valniss: Intelligence check.
    needs-roll: Roll a d100 for Valniss: System shock.
    invalid: Valniss: Intelligence check is a d20, which has no face 21.
    invalid: Valniss: Intelligence check is a d20, which has no face 0.
    unused-roll: Nothing called for the 7 given as "valniss/int-check".
    unused-roll: Nothing called for the 3 given as "valniss/luck"."
  `);
});

test("once the server has rolled, it replaces an impossible face and drops a spare one", () => {
  const wizard = valniss({ mana: 25 });
  wizard.table.rollDie = () => 2;
  const { rolls } = wizard.table.send(pushing(wizard, { "system-shock": 101, luck: 3 }, { rollRest: true }));
  expect(rolls).toMatchObject([
    { purpose: "int-check", faces: [2], typed: 0 },
    { purpose: "system-shock", faces: [2], typed: 0 },
  ]);
});
