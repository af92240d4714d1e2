import { HOUR } from "@dweomer/events";
import { whenSlept } from "../../engine/state/nights";
import type { Due } from "../../engine/system/deeds";
import { term } from "../../engine/text/words";
import { charmBonus } from "./charms";
import type { ActingMage } from "./memory";
import { CONSTITUTION, RECOVERY, RESTART_HOURS } from "./tables";

/**
 * MS10: after k restoring hours, a night has restored k fifths of what is missing now plus what it has restored so
 * far. Working from the night's total loses nothing to rounding, and allows for mana spent in a short break.
 */
export function manaDue(mage: ActingMage): Due | undefined {
  const { night } = mage;
  if (!mage.is("asleep") || !night) return undefined;
  const soFar = mage.memory.night?.began === night.began ? mage.memory.night : { hours: 0, restored: 0 };
  const hoursToFull = mage.number(RECOVERY, 1, 1);
  if (soFar.hours >= hoursToFull) return undefined;
  const usualWait = mage.number(RECOVERY, 1, 0);
  // The option applies as a difference from its default, so that it still works if the DM edits the usual wait.
  const wait = night.restarted
    ? Math.max(0, usualWait - RESTART_HOURS.default + mage.option(RESTART_HOURS))
    : usualWait;
  const hours = soFar.hours + 1;
  return {
    at: whenSlept(night, (wait + hours) * HOUR),
    happen() {
      const { now, max } = mage.pool("mana");
      const deficit = max - now + soFar.restored;
      const bonus = hours * charmBonus(mage, "manaRecovery");
      const owed = Math.floor((deficit * hours) / hoursToFull) + bonus;
      const why = `the night has now restored ${hours}/${hoursToFull} of ${deficit}${bonus ? ` ${term(bonus)} from items` : ""}`;
      const restored = soFar.restored + mage.restore("mana", owed - soFar.restored, why);
      mage.note({ type: "hour-slept", began: night.began, hours, restored });
    },
  };
}

/** MS11: strain comes back with a full night, once a day and never in part. */
export function restoreStrain(mage: ActingMage, firstToday: boolean): void {
  if (!firstToday) return;
  const { as, level, abilities } = mage;
  const byLevel = as === "bard" ? Math.floor(level / 2) : 2 + Math.ceil(level / 2);
  const amount = byLevel + mage.number(CONSTITUTION, abilities.con) + charmBonus(mage, "strainRecovery");
  mage.restore("strain", amount, `a full night gives up to ${amount}`);
}
