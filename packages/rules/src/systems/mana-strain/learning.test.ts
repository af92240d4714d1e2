import { expect, test } from "vitest";
import { mage, thalis, valniss } from "../../testing/casters";
import { filledIn, logOf, refusalsOf } from "../../testing/reading";

/** Begins a study and lets a whole day go by. */
function studyDay(who, kind, spell, faces = undefined, minutes = undefined) {
  who.send("study", { kind, spell, minutes });
  who.pass(1440, faces);
  return who.caster.spells[spell].progress ?? who.status(spell);
}

function forgetful(spell) {
  const wizard = valniss();
  wizard.adjust({ spells: { [spell]: "forgotten" } });
  return wizard;
}

test("MS14: relearning takes 5L hours, and each failure adds L hours and 5%", () => {
  const wizard = forgetful("Stone to Flesh");
  const days = [undefined, undefined, { learn: 86 }, { learn: 91 }, { learn: 95 }];
  expect(days.map((faces) => studyDay(wizard, "relearn", "Stone to Flesh", faces))).toEqual([
    "10 of 30 hours",
    "20 of 30 hours",
    "30 of 36 hours",
    "40 of 42 hours",
    "known",
  ]);
  expect(logOf(wizard.table, 8)).toMatchInlineSnapshot(`
    "1 day passes. Valniss cannot yet recall Stone to Flesh and has now studied Stone to Flesh for 30 hours.
      Relearning check, d100: 86, against 85 or less. It fails.
      Stone to Flesh: 30 hours of study so far | of 36 hours
    Valniss begins relearning Stone to Flesh.
    1 day passes. Valniss cannot yet recall Stone to Flesh and has now studied Stone to Flesh for 40 hours.
      Relearning check, d100: 91, against 85 + 5 = 90 or less. It fails.
      Stone to Flesh: 40 hours of study so far | of 42 hours
    Valniss begins relearning Stone to Flesh.
    1 day passes. Valniss remembers Stone to Flesh.
      Relearning check, d100: 95, against 85 + 10 = 95 or less. It passes."
  `);
  wizard.adjust({ spells: { "Stone to Flesh": "forgotten" } });
  expect(wizard.caster.spells["Stone to Flesh"].progress).toBe("0 of 30 hours");
});

test("MS14: a study under two hours counts only if it reaches the check", () => {
  const wizard = forgetful("Magic Missile");
  const studies = [[119], [120], [120], [60, { learn: 86 }], [60, { learn: 90 }]];
  expect(studies.map(([minutes, faces]) => studyDay(wizard, "relearn", "Magic Missile", faces, minutes))).toEqual([
    "0 of 5 hours",
    "2 of 5 hours",
    "4 of 5 hours",
    "5 of 6 hours",
    "known",
  ]);
  expect(wizard.table.line(undefined, 5).sums.at(-1).why).toBe("a study under two hours does not count");
});

test("MS15: Intelligence sets the hours for each spell level", () => {
  const hours = [15, 16, 17, 18, 19, 25].map((int) => studyDay(mage({ int }), "learn", "Knock", undefined, 60));
  expect(hours).toEqual([30, 26, 26, 24, 22, 22].map((whole) => `1 of ${whole} hours`));
});

test("MS15: a bard learns a spell too high to cast in 52 hours, with the check at 26 and no book", () => {
  const bard = thalis();
  const spell = "Fire Shield";
  for (const _ of [1, 2]) studyDay(bard, "learn", spell);
  bard.send("study", { kind: "learn", spell });
  bard.pass(359);
  bard.pass(1, { learn: 70 });
  expect(bard.table.told()).toBe("1 minute passes. Thalis begins to grasp Fire Shield.");
  bard.pass(1080);
  for (const _ of [4, 5]) studyDay(bard, "learn", spell);
  bard.adjust({ hasBook: false });
  bard.send("study", { kind: "learn", spell, minutes: 600 });
  expect(bard.view.study.ends - bard.view.study.began).toBe(7200);
  bard.pass(119);
  expect(bard.status(spell)).toBe("learning");
  bard.pass(1);
  expect([bard.status(spell), bard.activity, bard.refused("cast", { spell })]).toEqual(["known", "idle", "too-high"]);
});

test.each([{ level: 8 }, { abilities: { int: 16 } }])(
  "MS15: a failure ends the study and bars the spell until %j",
  (rise) => {
    const wren = mage();
    wren.send("study", { kind: "learn", spell: "Sleep" });
    wren.pass(450, { learn: 66 });
    wren.adjust({ level: 7, abilities: { int: 15, con: 13 } });
    expect([wren.activity, wren.refused("study", { kind: "learn", spell: "Sleep" })]).toEqual(["idle", "barred"]);
    wren.adjust(rise);
    expect(wren.table.told()).toContain("may try again to learn Sleep");
    expect(studyDay(wren, "learn", "Sleep", undefined, 60)).toMatch(/^1 of/);
  },
);

test.each([
  ["Web", 80, "learning"],
  ["Web", 81, "barred"],
  ["Knock", 50, "learning"],
  ["Knock", 51, "barred"],
])("MS15, C8: an invoker learning %s rolls %i, and it is %s", (spell, learn, status) => {
  const wren = mage({ school: "invoker", spells: [] });
  studyDay(wren, "learn", spell);
  studyDay(wren, "learn", spell, { learn });
  expect(wren.status(spell)).toBe(status);
});

test("MS15: learning and relearning share ten hours, counted on the day a study begins", () => {
  const wizard = forgetful("Fireball");
  const study = (kind, spell, minutes) => wizard.draft("study", { kind, spell, minutes });
  wizard.table.send(study("relearn", "Fireball", 240));
  wizard.pass(240);
  expect(wizard.table.refusal(study("learn", "Web", 361)).message).toBe(
    "Valniss can study for only 6 hours more today.",
  );
  wizard.table.send(study("learn", "Web"));
  wizard.pass(360);
  expect(wizard.table.refusal(study("relearn", "Fireball"))).toEqual({
    code: "too-long",
    message: "Valniss has studied for ten hours today.",
    forceable: true,
  });
  wizard.pass(300);
  wizard.table.send({ ...study("learn", "Web", 300), force: true });
  wizard.pass(300);
  expect(studyDay(wizard, "relearn", "Fireball", undefined, 600)).toBe("14 of 15 hours");
});

test("MS14, MS15, C8: a study that makes no sense is refused", () => {
  const wren = mage({ school: "invoker" });
  wren.adjust({ hasBook: false, spells: { Web: "forgotten", Knock: "barred" } });
  const orders = [
    ["learn"],
    ["relearn"],
    ["learn", "Fireball"],
    ["learn", "Web"],
    ["learn", "Knock"],
    ["learn", "Sleep"],
    ["learn", "Whim"],
    ["relearn", "Fireball"],
    ["relearn", "Web"],
    ["prepare"],
  ];
  expect(
    refusalsOf(
      wren.table,
      orders.map(([kind, spell]) => wren.draft("study", { kind, spell })),
    ),
  ).toMatchInlineSnapshot(`
    "invalid: Name the spell to learn.
    invalid: Name the spell to relearn.
    invalid: Wren already knows Fireball.
    forgotten: Web is forgotten: relearn it instead.
    barred (forceable): Wren failed to learn Knock, and needs a higher level or Intelligence to try again.
    opposed (forceable): Sleep is opposed to Wren's school, Invocation/Evocation.
    unknown-spell: "Whim" is not on the wizard list. Check its spelling, or give it a level.
    invalid: Wren has not forgotten Fireball.
    no-book (forceable): Wren needs the spellbook for that.
    invalid: Wren can review, learn or relearn, but not "prepare"."
  `);
});

test("C4, C14: damage ends a study but its time counts, and the DM can set the hours", () => {
  const wren = mage();
  wren.send("study", { kind: "learn", spell: "Whim", level: 2 });
  wren.pass(90);
  wren.send("damage", { amount: 1 });
  expect([wren.activity, wren.caster.spells.Whim.progress]).toEqual(["idle", "1 of 30 hours"]);
  wren.adjust({ tallies: { "hours:Whim": 25 } });
  wren.send("study", { kind: "learn", spell: "Whim" }, { learn: 1 });
  wren.pass(300);
  expect(wren.status("Whim")).toBe("known");
});

test("each form on the sheet, filled in, is a command that is accepted", () => {
  const wren = mage();
  wren.adjust({ spells: { Web: "forgotten", Knock: "learning" } });
  wren.send("give", { item: { id: "ring", type: "charm" } });
  const { forms } = wren.sheet;
  const start = wren.table.seq;
  const typed = { spell: "Sleep", spells: ["Sleep"], id: "new", text: "Moonstone", minutes: 120, number: 1 };
  for (const form of forms) {
    wren.table.send(
      filledIn(form, (field) =>
        field.value === undefined ? (typed[field.kind] ?? field.choices?.[0].value) : field.value,
      ),
    );
    wren.table.send({ type: "rewind", to: start });
  }
  const outline = ({ id, group, title, hint, submit, changesOnly, fields }) =>
    [
      `${id} (${group}${changesOnly ? ", changes only" : ""}) ${title} [${submit}] ${hint ?? ""}`.trim(),
      ...fields.map(({ kind, path, label, value, min, max, optional, choices }) =>
        `  ${[path.join("."), kind, label + (optional ? "?" : ""), value, min, max, choices?.map((choice) => choice.label).slice(0, 5)].filter((part) => part !== undefined).join(" | ")}`.trimEnd(),
      ),
    ].join("\n");
  expect(forms.map(outline).join("\n")).toMatchSnapshot();
});
