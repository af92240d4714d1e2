import { type Form, refuse, type SpellFigures } from "@dweomer/events";
import { sumOf } from "../../engine/dice/dice";
import { highestLevelOf, tooHigh } from "../../engine/system/access";
import type { Action, StudyRules } from "../../engine/system/deeds";
import { woundRisk } from "../../engine/system/wounding";
import { learnForm, plainLearning } from "../common/plain-learning";
import { actionForm } from "./forms";
import { knownSpells } from "./memorising";
import type { ActingWizard, Memory, Noted, Wizard } from "./memory";
import { BLOOD_INK } from "./options";
import { feebleMinded } from "./spans";

/** A newly learned spell starts memorised (SP3). In blood, writing it costs a hit point a level (SP11). */
function write(wizard: ActingWizard, { name: spell, level }: SpellFigures): void {
  wizard.note({ type: "memorised", spell });
  if (!wizard.option(BLOOD_INK)) return;
  wizard.note({ type: "written", spell, inBlood: true }, { told: ["writes it in blood"] });
  wizard.hurt(level, "blood for ink");
}

// SP1: the highest spell level holds for learning as for casting.
const learning = plainLearning({ barred: tooHigh, learned: write });

export const learn: StudyRules<Memory, Noted> = {
  ...learning,
  plan: (wizard, order) => wizard.overrule(feebleMinded(wizard)) ?? learning.plan(wizard, order),
};

/** SP11: at its writer's death, each spell in the book fades on d100 ≤ 10 a level, or 5 on pages of skin. */
export function fade(wizard: ActingWizard): void {
  if (!wizard.option(BLOOD_INK)) return;
  const { plainInk = [], skin } = wizard.memory;
  for (const { name: spell, level } of knownSpells(wizard).filter(({ name }) => !plainInk.includes(name))) {
    const chance = level * (skin ? 5 : 10);
    // Rolled as an amount, or the odds of a deadly casting would branch on every spell in the book.
    const face = wizard.dice.amount("fade", {
      label: `Fading of ${spell}`,
      sides: 100,
      more: (faces) => faces.length === 0,
      value: sumOf,
      reading: (_, rolled) => `${rolled}, against ${chance} or less. It ${rolled <= chance ? "fades" : "lasts"}.`,
    });
    if (face <= chance) wizard.strike(spell);
  }
}

export const setPages: Action<Memory, Noted> = {
  dmOnly: true,
  anyTime: true,
  perform(wizard, { values: { skin } = {} }) {
    if (typeof skin !== "boolean") return refuse("invalid", 'Say whether the pages are of "skin": true or false.');
    wizard.note(
      { type: "pages-set", skin },
      { told: [`now has a book with ${skin ? "pages of skin" : "plain pages"}`] },
    );
    return undefined;
  },
};

export function bloodInkForms(wizard: Wizard): Form[] {
  if (!wizard.option(BLOOD_INK)) return [];
  const value = wizard.memory.skin ?? false;
  return [
    actionForm("overrule", "set-pages", {
      title: "The spellbook's pages",
      hint: "Blood on skin is half as likely to fade.",
      submit: "Save",
      fields: [{ kind: "toggle", path: ["values", "skin"], label: "The pages are of skin", value }],
    }),
  ];
}

/** The ink can kill, so its price is named before the work begins. */
export function learnFormWithInk(wizard: Wizard): Form {
  const form = learnForm(wizard);
  if (!wizard.option(BLOOD_INK)) return form;
  const level = Math.max(1, wizard.hp.now);
  return {
    ...form,
    hint: `${form.hint} Writing it in blood then costs a hit point for each level.`,
    risk:
      level <= highestLevelOf(wizard)
        ? woundRisk(wizard, level, `a spell of level ${level} or more`, "writes")
        : undefined,
  };
}
