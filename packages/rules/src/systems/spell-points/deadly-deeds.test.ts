import { expect, test } from "vitest";
import { act, formOf, orlaAt } from "../../testing/spell-point-wizard";

test.each([
  [0, 2, undefined, "idle"],
  [0, 1, "At 1 hit point, this attack kills the one who makes it.", "dead"],
  [-10, 1, "At 1 hit point, this attack knocks out the one who makes it.", "unconscious"],
])("SP12: with death at %i, a staff attack at %i hit points warns of what it does", (deathAt, now, risk, activity) => {
  const orla = orlaAt({ deathAt }, { wounds: { now } });
  orla.send("give", { item: { id: "ash", type: "powerstaff" } });
  orla.send("study", { kind: "attune", values: { item: "ash" } });
  orla.pass(1);
  expect(formOf(orla, "attack-with-staff").risk).toBe(risk);
  act(orla, "attack-with-staff", { hit: false });
  expect(orla.activity).toBe(activity);
});

test.each([
  [{ bloodInk: true }, 6, undefined],
  [{ bloodInk: false }, 3, undefined],
  [{ bloodInk: true }, 3, "At 3 hit points, a spell of level 3 or more kills the one who writes it."],
  [
    { bloodInk: true, deathAt: -10 },
    5,
    "At 5 hit points, a spell of level 5 or more knocks out the one who writes it.",
  ],
])("SP11: under %j, learning at %i hit points warns of the ink", (options, now, risk) => {
  expect(formOf(orlaAt(options, { wounds: { now } }), "learn").risk).toBe(risk);
});
