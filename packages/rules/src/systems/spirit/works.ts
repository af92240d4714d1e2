import { DAY, isRefused, MINUTE, type Refused, refuse, spanText } from "@dweomer/events";
import { present } from "../../engine/state/present";
import { NAME } from "../../engine/system/caster";
import type { Action, Due, StudyRules } from "../../engine/system/deeds";
import { plainText } from "../../engine/text/prose";
import { CRAFTS, levelOf } from "./crafts";
import { type Scroll, scrollsOf, unfitCharges } from "./items";
import { type ActingAdept, type Adept, type Memory, type Noted, type Work, workKey } from "./memory";
import { WORK_ROWS, WORKS } from "./tables";

/** SR5–SR7: days and coins go by the scroll's level. An item takes its days once for each daily charge. */
export function termsOf(adept: Adept, kind: Work["kind"], scroll: Scroll): { days: number; coins: number } {
  const level = levelOf(scroll);
  return { days: level * adept.number(WORKS, WORK_ROWS[kind]), coins: level * adept.number(WORKS, WORK_ROWS[kind], 1) };
}

function findScroll(adept: Adept, id: string | undefined): Scroll | undefined {
  return scrollsOf(adept).find((scroll) => scroll.id === id);
}

/** The scroll cannot be missing, since taking it away ends any study on it first. */
function scrollOf(adept: Adept, work: Work): Scroll {
  return present(findScroll(adept, work.scroll), "scroll to work on");
}

/** The unfinished works whose scrolls are still at hand. `doing` reads as "copying Scroll of Web". */
export function worksOf(adept: Adept): { work: Work; doing: string }[] {
  return Object.values(adept.memory.works).flatMap((work) => {
    const scroll = findScroll(adept, work.scroll);
    return scroll ? [{ work, doing: plainText(CRAFTS[work.kind].doing(scroll)) }] : [];
  });
}

export function recordWork(adept: ActingAdept, work: Work): void {
  const doing = CRAFTS[work.kind].doing(scrollOf(adept, work));
  const left = spanText(work.neededSeconds - work.doneSeconds);
  adept.note({ type: "worked", work }, { told: ["stops ", ...doing, ` with ${left} to go`] });
}

/** SR8: a work is paid for at the start, and its length is fixed then. */
function startWork(adept: ActingAdept, kind: Work["kind"], scroll: Scroll, charges?: number): Work | Refused {
  const { days, coins } = termsOf(adept, kind, scroll);
  const refused =
    unfitCharges(charges ?? 1) ??
    adept.overrule(CRAFTS[kind].barred(adept, scroll)) ??
    adept.payCoins(coins, `for work on a level ${levelOf(scroll)} scroll`);
  if (refused) return refused;
  const work = { kind, scroll: scroll.id, charges, neededSeconds: days * (charges ?? 1) * DAY, doneSeconds: 0 };
  adept.note({ type: "worked", work });
  return work;
}

export function scrollWork(kind: Work["kind"]): StudyRules<Memory, Noted> {
  return {
    plan(adept, order) {
      if (order.scroll === undefined) return refuse("invalid", "Name the scroll to work on.");
      const scroll = findScroll(adept, order.scroll);
      if (!scroll) return refuse("not-found", `${NAME} has no such scroll.`);
      if (kind !== "imbue" && order.charges) return refuse("invalid", "Only a talisman has charges.");
      const key = workKey(order);
      const charges = kind === "imbue" ? (order.charges ?? 1) : undefined;
      const work = adept.memory.works[key] ?? startWork(adept, kind, scroll, charges);
      if (isRefused(work)) return work;
      if (order.charges && order.charges !== work.charges) {
        return refuse("invalid", "That talisman was begun with other charges. Go on with it, or give it up first.");
      }
      const seconds = Math.min(work.neededSeconds - work.doneSeconds, (order.minutes ?? Infinity) * MINUTE);
      return { seconds, doing: CRAFTS[kind].doing(scroll), subject: { scroll: scroll.id, key } };
    },

    /** SR8: a work that is broken off keeps its time. One that is finished leaves the caster with full spirit. */
    end(adept, { subject }, seconds) {
      const key = String(subject.key);
      const work = present(adept.memory.works[key], "work in hand");
      const doneSeconds = work.doneSeconds + seconds;
      if (doneSeconds < work.neededSeconds) return recordWork(adept, { ...work, doneSeconds });
      const scroll = scrollOf(adept, work);
      adept.note({ type: "work-closed", key }, { told: ["finishes ", ...CRAFTS[kind].doing(scroll)] });
      CRAFTS[kind].finish(adept, scroll, work);
      adept.restore("spirit", Infinity, "rested by the end of the work");
    },

    unfinished: ({ memory }, order) => workKey(order) in memory.works,
  };
}

/** Forgets the work on a scroll that is gone, so that another with the same id starts afresh. */
export function lostWorkDue(adept: ActingAdept): Due | undefined {
  const lost = Object.values(adept.memory.works).find(({ scroll }) => !findScroll(adept, scroll));
  return lost && { at: adept.clock, happen: () => adept.note({ type: "work-closed", key: workKey(lost) }) };
}

export const giveUpWork: Action<Memory, Noted> = {
  perform(adept, { values }) {
    const found = worksOf(adept).find(({ work }) => workKey(work) === values?.work);
    if (!found) return refuse("not-found", `${NAME} has no such work in hand.`);
    adept.note({ type: "work-closed", key: workKey(found.work) }, { told: [`gives up ${found.doing}`] });
    return undefined;
  },
};
