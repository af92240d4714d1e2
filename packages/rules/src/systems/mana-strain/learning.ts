import { dayOf, HOUR, isRefused, MINUTE, type Refused, refuse, type SpellFigures, spanText } from "@dweomer/events";
import { plainChanceToLearn } from "../../engine/rulebook/ability-tables";
import type { BookSpell, Study } from "../../engine/state/character";
import { findInBook } from "../../engine/system/access";
import { NAME } from "../../engine/system/caster";
import type { Due, StudyRules } from "../../engine/system/deeds";
import { beginLearning, checkLearning, isUnlearned, spellStudied } from "../common/learning";
import { lacksBook } from "./daily-study";
import { type ActingMage, checksOn, type Mage, type Memory, type Noted, secondsStudiedOn } from "./memory";
import { INTELLIGENCE } from "./tables";

const DAILY_LIMIT_SECONDS = 10 * HOUR;
const SHORTEST_RELEARNING_SECONDS = 2 * HOUR;

/** A spell of level 0 takes as long as one of the 1st. */
function levelsOf(spell: SpellFigures): number {
  return Math.max(1, spell.level);
}

export function secondsDone(mage: Mage, { name }: SpellFigures): number {
  return mage.book[name]?.studiedSeconds ?? 0;
}

function secondsToLearn(mage: Mage, spell: SpellFigures): number {
  return levelsOf(spell) * mage.number(INTELLIGENCE, mage.abilities.int, 1) * HOUR;
}

/** MS14: five hours a level, and one more a level for each failed check. */
function secondsToRelearn(mage: Mage, spell: SpellFigures): number {
  return levelsOf(spell) * (5 + checksOn(mage.memory, spell.name)) * HOUR;
}

export function secondsNeeded(mage: Mage, spell: BookSpell): number {
  return spell.status === "forgotten" ? secondsToRelearn(mage, spell) : secondsToLearn(mage, spell);
}

export function secondsLeftToday(mage: Mage): number {
  return Math.max(0, DAILY_LIMIT_SECONDS - secondsStudiedOn(mage.memory, dayOf(mage.clock)));
}

/** MS15: learning and relearning share ten hours a day. A study of no stated length runs to that limit. */
function studySeconds(mage: ActingMage, minutes: number | undefined): number | Refused {
  const left = secondsLeftToday(mage);
  const seconds = minutes ? minutes * MINUTE : left || DAILY_LIMIT_SECONDS;
  if (seconds <= left) return seconds;
  const limit = left > 0 ? `can study for only ${spanText(left)} more today` : "has studied for ten hours today";
  return mage.overrule(refuse("too-long", `${NAME} ${limit}.`)) ?? seconds;
}

/** When a study brings the spell's time up to `seconds`. */
function whenReached(mage: Mage, study: Study, spell: SpellFigures, seconds: number): number {
  return study.began + seconds - secondsDone(mage, spell);
}

function closeStudy(mage: ActingMage, study: Study, seconds: number, counts: boolean): void {
  const spell = spellStudied(mage, study);
  mage.note({ type: "sat", day: dayOf(study.began), seconds });
  if (spell.status === "known" || spell.status === "barred") return;
  const done = secondsDone(mage, spell) + (counts ? seconds : 0);
  mage.credit(
    spell,
    done,
    counts ? `of ${secondsNeeded(mage, spell) / HOUR} hours` : "a study under two hours does not count",
  );
}

function master(mage: ActingMage, spell: SpellFigures): void {
  mage.mark(spell, "known");
  mage.endStudy(true);
}

/** Clears a spell's recorded checks once its studied hours are gone, whatever reset them. */
export function checksDue(mage: ActingMage): Due | undefined {
  const studied = mage.study?.subject.spell;
  const spell = Object.keys(mage.memory.checks).find((name) => name !== studied && !mage.book[name]?.studiedSeconds);
  return spell === undefined
    ? undefined
    : { at: mage.clock, happen: () => mage.note({ type: "checks-cleared", spell }) };
}

export const learn: StudyRules<Memory, Noted> = {
  plan(mage, command) {
    const spell = beginLearning(mage, command);
    if (isRefused(spell)) return spell;
    const asked = studySeconds(mage, command.minutes);
    if (isRefused(asked)) return asked;
    const left = Math.max(0, secondsToLearn(mage, spell) - secondsDone(mage, spell));
    return {
      seconds: Math.min(asked, left),
      doing: ["learning ", { spell: spell.name }],
      subject: { spell: spell.name },
    };
  },
  /** MS15: the check comes at half time, and a failure ends the study. */
  milestone(mage, study) {
    const spell = spellStudied(mage, study);
    const whole = secondsToLearn(mage, spell);
    if (checksOn(mage.memory, spell.name) > 0) {
      return { at: whenReached(mage, study, spell, whole), happen: () => master(mage, spell) };
    }
    return {
      at: whenReached(mage, study, spell, whole / 2),
      happen() {
        if (!checkLearning(mage, spell)) mage.endStudy(true);
        else mage.note({ type: "checked", spell: spell.name }, { told: ["begins to grasp ", { spell: spell.name }] });
      },
    };
  },
  end: (mage, study, seconds) => closeStudy(mage, study, seconds, true),
  unfinished: isUnlearned,
};

export const relearn: StudyRules<Memory, Noted> = {
  needsBook: () => true,

  plan(mage, { spell: name, minutes }) {
    if (!name) return refuse("invalid", "Name the spell to relearn.");
    const spell = findInBook(mage, name);
    if (spell?.status !== "forgotten") return refuse("invalid", `${NAME} has not forgotten ${name}.`);
    const seconds = mage.overrule(lacksBook(mage)) ?? studySeconds(mage, minutes);
    if (isRefused(seconds)) return seconds;
    const subject = { spell: spell.name, checks: checksOn(mage.memory, spell.name) };
    return { seconds, doing: ["relearning ", { spell: spell.name }], subject };
  },
  /** MS14: each failure adds 5% to the next check, and the study goes on. */
  milestone(mage, study) {
    const spell = spellStudied(mage, study);
    return {
      at: whenReached(mage, study, spell, secondsToRelearn(mage, spell)),
      happen() {
        const plain = plainChanceToLearn(mage, mage.abilities.int);
        const bonus = 5 * checksOn(mage.memory, spell.name);
        const working = bonus > 0 ? `${plain} + ${bonus}` : undefined;
        if (mage.dice.checkPercent("learn", "Relearning check", plain + bonus, working)) master(mage, spell);
        else mage.note({ type: "checked", spell: spell.name }, { told: ["cannot yet recall ", { spell: spell.name }] });
      },
    };
  },
  end(mage, study, seconds) {
    const reachedCheck = checksOn(mage.memory, spellStudied(mage, study).name) !== study.subject.checks;
    closeStudy(mage, study, seconds, reachedCheck || seconds >= SHORTEST_RELEARNING_SECONDS);
  },
  unfinished: isUnlearned,
};
