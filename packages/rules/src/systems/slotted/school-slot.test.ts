import { expect, test } from "vitest";
import { formOf, refusalOf, seatCaster } from "../../testing/slotted-casters";

const [MISSILE, TOUCH] = ["Magic Missile", "Chill Touch"];

function necromancer(system, fields = {}) {
  return seatCaster(system, { level: 1, school: "Necromancy", spells: [MISSILE, TOUCH, "Shield"], ...fields });
}

const preparing = (...prepared) => ({ kind: "prepare", prepared });

test("BL1: a specialist's extra slot takes only a spell of the school", () => {
  const ysolde = necromancer("slots");
  expect(refusalOf(ysolde, "study", preparing(MISSILE, "Shield"))).toBe(
    "no-slot: One of Ysolde's slots of the 1st level is for Necromancy.",
  );
  expect(formOf(ysolde, "prepare").fields[0].hint).toBe("One slot of each level is for Necromancy.");
  expect(ysolde.send("study", preparing(MISSILE, TOUCH))).toContain("study.began");
});

test("BL1: with blanks, the extra slot takes anything", () => {
  expect(necromancer("blanks").send("study", preparing(MISSILE, "Shield"))).toContain("study.began");
});

test("BL1: a spell with no school, as all are in B/X, can fill the extra slot", () => {
  const ysolde = necromancer("slots", { options: { edition: "bx" }, spells: [MISSILE] });
  expect(ysolde.send("study", preparing(MISSILE, MISSILE))).toContain("study.began");
});

test("BL1: one who arrives with another school there keeps it until it is cast", () => {
  const ysolde = necromancer("slots", {
    level: 3,
    spells: [MISSILE, "Web"],
    prepared: [MISSILE, MISSILE, MISSILE, "Web"],
  });
  const nextMorning = () => {
    ysolde.nap(480);
    ysolde.table.send({ type: "get-ready", characters: [ysolde.id] });
    ysolde.pass(60);
    return [ysolde.way(MISSILE).note, ysolde.way("Web").note];
  };
  ysolde.cast("Web");
  expect(nextMorning()).toEqual(["3 prepared", "1 prepared"]);
  for (const spell of ["Web", MISSILE]) ysolde.cast(spell);
  expect(nextMorning()).toEqual(["2 prepared", "1 prepared"]);
});
