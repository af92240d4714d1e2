import { DAY, HOUR, nextTimeOfDay } from "@dweomer/events";
import type { Due } from "../../engine/system/deeds";
import type { PoolRule } from "../../engine/system/system";
import { startingFrom } from "../../engine/text/working";
import type { ActingWizard, Wizard } from "./memory";
import { ANY_LEVEL, WISDOM_CHECK, WITCHING_HOUR } from "./options";
import { beginSpan, cannotGainMana, secondsLeft } from "./spans";
import { MANA } from "./tables";

/** SP1, SP10 */
export function pools(wizard: Wizard): Record<string, PoolRule> {
  const { level } = wizard;
  const checked = wizard.option(WISDOM_CHECK);
  const starved = cannotGainMana(wizard) !== undefined;
  const who = `A level ${level} wizard${checked ? " who makes Wisdom checks" : ""} has`;
  const mana = {
    max: startingFrom(wizard.number(MANA, level, checked ? 1 : 0), who, { rule: "SP1" }),
    allowsDebt: true,
    lapsed: starved,
  };
  const hour = wizard.option(WITCHING_HOUR);
  if (hour === "off") return { mana };
  const [gift, share] = hour === "half" ? [Math.floor(level / 2), "Half"] : [level, "All"];
  return {
    mana,
    witching: {
      max: startingFrom(gift, `${share} of level ${level} is`, { rule: "SP10" }),
      fleeting: true,
      lapsed: starved || secondsLeft(wizard, "witching") === 0,
    },
  };
}

export function highestLevel(wizard: Wizard): number {
  return wizard.option(ANY_LEVEL) ? 9 : wizard.number(MANA, wizard.level, 2);
}

/** What the wizard could spend now without going into debt. */
export function manaInHand(wizard: Wizard): number {
  return wizard.pool("witching").now + Math.max(0, wizard.pool("mana").now);
}

export function manaPaid(wizard: Wizard): number {
  return wizard.paid("witching") + wizard.paid("mana");
}

/** Makes `cost` the whole price of the casting. The witching pool is spent first (SP10), and so comes back last. */
export function settleMana(wizard: ActingWizard, cost: number, why: string, floor = 0): void {
  wizard.pay("witching", cost - manaPaid(wizard), why);
  wizard.settle("mana", Math.max(0, cost - wizard.paid("witching")), why, floor);
  const hourLasts = wizard.memory.until.witching !== undefined;
  if (hourLasts && wizard.paid("witching") > cost) wizard.settle("witching", cost, why);
}

/** Spends outside a casting, as far as there is any. Returns how much there was. */
export function spendMana(wizard: ActingWizard, wanted: number, why: string): number {
  const witching = wizard.spend("witching", wanted, why);
  return witching + wizard.spend("mana", wanted - witching, why);
}

/** For mana that comes unasked, which is lost on a wizard who can gain none (SP12). */
export function gainMana(wizard: ActingWizard, pool: string, amount: number, why: string): void {
  if (!cannotGainMana(wizard)) wizard.restore(pool, amount, why);
}

export function drainMana(wizard: ActingWizard, wanted: number, why: string): number {
  const witching = wizard.lose("witching", wanted, why);
  return witching + wizard.lose("mana", wanted - witching, why);
}

/** SP10: the pool fills at midnight, or as soon after as the option is on, and lapses at 01:00. */
export function witchingDue(wizard: ActingWizard): Due | undefined {
  const ends = wizard.memory.until.witching;
  if (ends !== undefined) {
    return {
      at: ends,
      happen() {
        wizard.note({ type: "span-set", span: "witching" });
        wizard.lose("witching", Infinity, "the witching hour is over");
      },
    };
  }
  if (wizard.option(WITCHING_HOUR) === "off") return undefined;
  return {
    at: nextTimeOfDay(wizard.clock, HOUR) - HOUR,
    happen() {
      beginSpan(wizard, "witching", HOUR - (wizard.clock % DAY));
      gainMana(wizard, "witching", Infinity, "the witching hour");
    },
  };
}
