import { expect, test } from "vitest";
import { openScene } from "../../features/open-scene";
import { formOf, orlaAt, readings, refusalOf, setOptions, submit } from "../../testing/spell-point-wizard";
import { spellPoints } from ".";

function rested() {
  const orla = orlaAt();
  orla.cast("Web");
  orla.cast("Fireball");
  orla.nap(480);
  return orla;
}

function prices(orla) {
  return ["Web", "Fireball"].map((spell) => orla.way(spell).price.mana);
}

function routineOf(orla) {
  return spellPoints.routine(openScene(orla.table.state).caster(orla.id, "wizard").actor);
}

test("SP3: sleep alone keeps the doubling, and ten minutes a level resets it", () => {
  const orla = rested();
  submit(orla, "memorise");
  expect(orla.table.told()).toBe("Orla begins memorising Web and Fireball.");
  orla.pass(49);
  expect(prices(orla)).toEqual([4, 6]);
  orla.pass(1);
  expect([prices(orla), orla.activity, formOf(orla, "memorise")]).toEqual([[2, 3], "idle", undefined]);
});

test("SP3: it needs a full night since that spell was last cast", () => {
  const orla = rested();
  orla.cast("Web");
  expect(refusalOf(orla, "study", { kind: "memorise", spells: ["Fireball", "web"] })).toBe(
    "not-rested: Orla has not had a full night since casting Web.",
  );
  expect(formOf(orla, "memorise").fields[0]).toMatchObject({
    choices: [{ label: "Web (after a full night)" }, { label: "Fireball (30 minutes)" }],
    value: ["Fireball"],
  });
  orla.send("study", { kind: "memorise", spells: ["Web", "web"], force: true });
  orla.pass(20);
  expect(prices(orla)).toEqual([2, 6]);
});

test("SP3: it needs the book, and spells that are known", () => {
  const orla = rested();
  orla.adjust({ hasBook: false, spells: { "Ice Storm": "forgotten" } });
  expect(
    [["Web"], ["Sleep"], ["Ice Storm"], undefined].map((spells) =>
      refusalOf(orla, "study", { kind: "memorise", spells }),
    ),
  ).toEqual([
    "no-book: Orla needs the spellbook.",
    "unknown-spell: Orla does not know Sleep.",
    "unknown-spell: Orla does not know Ice Storm.",
    "invalid: Name the spells to memorise.",
  ]);
  expect(routineOf(orla)).toBeUndefined();
});

test("SP3: time so far counts, until the spell is cast again", () => {
  const orla = rested();
  const sit = (minutes) => {
    submit(orla, "memorise");
    orla.pass(minutes);
    orla.send("cancel");
  };
  sit(25);
  sit(10);
  orla.cast("Magic Missile");
  expect(prices(orla)).toEqual([2, 6]);
  expect(formOf(orla, "memorise").fields[0].choices[1].label).toBe("Fireball (15 minutes)");
  orla.cast("Fireball");
  orla.pass(60);
  orla.nap(480);
  expect(formOf(orla, "memorise").fields[0].choices[1].label).toBe("Fireball (30 minutes)");
});

test("SP3: the routine after a night is to memorise what has doubled", () => {
  expect(routineOf(orlaAt())).toBeUndefined();
  expect(routineOf(rested())).toEqual({ kind: "memorise", spells: ["Web", "Fireball"] });
});

function afterLearningHaste(options, fields) {
  const orla = orlaAt(options, fields);
  submit(orla, "learn", { Spell: "Haste" });
  orla.pass(180, { learn: 1 });
  return orla;
}

test("SP11: writing in blood costs a hit point a level, as ordinary damage", () => {
  const orla = afterLearningHaste({ bloodInk: true });
  expect(orla.table.told()).toBe("3 hours pass. Orla learns Haste, writes it in blood and takes 3 damage.");
  expect(orla.hp).toEqual({ now: 27, max: 30, burned: 0 });
});

test("SP11: what was learned without the option costs nothing", () => {
  const orla = afterLearningHaste({});
  expect([orla.hp.now, formOf(orla, "set-pages")]).toEqual([30, undefined]);
});

test.each([
  [false, 30, undefined, "30, against 30 or less. It fades."],
  [false, 31, "known", "31, against 30 or less. It lasts."],
  [true, 15, undefined, "15, against 15 or less. It fades."],
  [true, 16, "known", "16, against 15 or less. It lasts."],
])("SP11: at death (skin: %s), a %i leaves a 3rd-level spell %s", (skin, fade, status, reading) => {
  const orla = afterLearningHaste({ bloodInk: true });
  submit(orla, "set-pages", { "The pages are of skin": skin });
  const others = Object.keys(orla.caster.spells)
    .slice(0, -1)
    .map(() => 100);
  orla.send("damage", { amount: 27 }, { fade: [...others, fade] });
  expect([orla.status("Haste"), readings(orla).at(-1)]).toEqual([status, `Fading of Haste: ${reading}`]);
});

test("SP11: the DM says which spells are in blood, and none fades once the option is off", () => {
  const orla = afterLearningHaste({ bloodInk: true });
  expect(orla.refused("act", { action: "set-pages" })).toBe("invalid");
  orla.adjust({ tallies: { "blood:Haste": 0, "blood:Web": 0 } });
  orla.adjust({ tallies: { "blood:Web": 1 }, spells: { "Magic Missile": null, "Ice Storm": null } });
  orla.send("damage", { amount: 27 }, { fade: [20, 99] });
  expect(["Web", "Fireball", "Haste"].map((spell) => orla.status(spell))).toEqual([undefined, "known", "known"]);
  orla.send("revive");
  setOptions(orla, { bloodInk: false });
  expect(orla.send("damage", { amount: 1 })).not.toContain("spell.struck");
});
