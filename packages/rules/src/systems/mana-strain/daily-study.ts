import type { StudyOrder } from "@dweomer/events";
import { DAY, HOUR, MINUTE, type Refused, refuse, spanText } from "@dweomer/events";
import { plainChanceToLearn } from "../../engine/rulebook/ability-tables";
import type { BookSpell } from "../../engine/state/character";
import { NAME } from "../../engine/system/caster";
import type { Due, StudyRules } from "../../engine/system/deeds";
import { counted } from "../../engine/text/words";
import type { ActingMage, Lapse, Mage, Memory, Noted } from "./memory";
import { DAILY_STUDY } from "./tables";

/** From this many missed days on, spells are at risk and the days must be made up. */
export const FORGETTING_DAYS = 5;
const SAFE_SECONDS = 2 * DAY;

export function lacksBook(mage: Mage): Refused | undefined {
  return mage.hasBook ? undefined : refuse("no-book", `${NAME} needs the spellbook for that.`);
}

/** MS12: what is left to make up, at half an hour for each missed day. Fewer than five need no making up. */
export function secondsOwed(lapse: Lapse | undefined): number {
  if (!lapse || lapse.missedDays < FORGETTING_DAYS) return 0;
  return Math.max(0, (lapse.missedDays * HOUR) / 2 - lapse.reviewedSeconds);
}

/** MS13: never cast first, then the least recently cast, then the higher level, then by name. */
function firstToGo(one: BookSpell, other: BookSpell): number {
  const recency = (one.lastRelease?.order ?? 0) - (other.lastRelease?.order ?? 0);
  return recency || other.level - one.level || (one.name < other.name ? -1 : 1);
}

function riskForgetting(mage: ActingMage, missedDays: number): void {
  const [spell] = Object.values(mage.book)
    .filter(
      ({ status, lastRelease }) => status === "known" && mage.clock - (lastRelease?.at ?? -Infinity) > SAFE_SECONDS,
    )
    .sort(firstToGo);
  if (!spell) return;
  const learn = plainChanceToLearn(mage, mage.abilities.int);
  const extra = 5 * (missedDays - FORGETTING_DAYS);
  const says = (forgot: boolean): string => (forgot ? "A spell is forgotten." : "Nothing is forgotten.");
  if (!mage.dice.checkPercent("forget", "Forgetting", 100 - learn + extra, `100 − ${learn} + ${extra}`, says)) return;
  mage.mark(spell, "forgotten", `the least recently cast, after ${missedDays} days without study`);
}

function missDay(mage: ActingMage, { missedDays: before }: Lapse): void {
  const missedDays = before + 1;
  mage.note(
    { type: "days-missed", missedDays, nextMissAt: mage.clock + DAY },
    { told: ["goes without study"], why: `${counted(missedDays, "day")} of study missed` },
  );
  if (missedDays >= FORGETTING_DAYS) riskForgetting(mage, missedDays);
}

/** MS12: starts, keeps and stops the count of missed days, as the book and the table's option come and go. */
export function lapseDue(mage: ActingMage): Due | undefined {
  const { lapse } = mage.memory;
  const counting = mage.option(DAILY_STUDY) === "tracked" || !mage.hasBook || secondsOwed(lapse) > 0;
  if (counting && lapse) return { at: lapse.nextMissAt, happen: () => missDay(mage, lapse) };
  if (!counting && !lapse) return undefined;
  const fact: Noted = counting
    ? { type: "days-missed", missedDays: 0, nextMissAt: mage.clock + DAY }
    : { type: "caught-up" };
  return { at: mage.clock, happen: () => mage.note(fact) };
}

/** MS12: days spent dead or retired are not missed, and the next is a whole day off. */
export function resumeCount(mage: ActingMage): void {
  const { lapse } = mage.memory;
  if (lapse) mage.note({ type: "days-missed", missedDays: lapse.missedDays, nextMissAt: mage.clock + DAY });
}

export const review: StudyRules<Memory, Noted> = {
  needsBook: () => true,

  plan(mage, { minutes }) {
    const seconds = minutes ? minutes * MINUTE : Math.max(HOUR, secondsOwed(mage.memory.lapse));
    return mage.overrule(lacksBook(mage)) ?? { seconds, doing: ["reviewing the spellbook"] };
  },
  end(mage, _study, seconds) {
    const { lapse } = mage.memory;
    if (!lapse || seconds === 0) return;
    const left = secondsOwed(lapse) - seconds;
    if (left > 0) mage.note({ type: "reviewed", seconds }, { why: `${spanText(left)} of review still owed` });
    else
      mage.note(
        { type: "caught-up" },
        { told: [lapse.missedDays > 0 ? "makes up the missed study" : "does the day's study"] },
      );
  },
};

/** A morning's review, for a caster whose missed days are being counted and who can do something about it. */
export function routine(mage: Mage): StudyOrder | undefined {
  const { lapse } = mage.memory;
  if (!lapse || !mage.hasBook) return undefined;
  const sleptSince = (mage.restedAt ?? -Infinity) > lapse.nextMissAt - DAY;
  return sleptSince || lapse.missedDays > 0 ? { kind: "review" } : undefined;
}
