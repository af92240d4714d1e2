import { HOUR } from "@dweomer/events";
import type { Night } from "../../engine/state/character";
import type { Due } from "../../engine/system/deeds";
import { counted } from "../../engine/text/words";
import { countRenewal } from "./lapsing";
import type { ActingWizard, Memory, Wizard } from "./memory";
import { SECOND_SLEEP, UNSPENT_LAPSES } from "./options";
import { cannotGainMana } from "./spans";
import { DREAMING } from "./tables";

type Share = "all" | "half" | "none";

const RENEWALS: Record<Share, string> = { all: "A full renewal", half: "Half a renewal", none: "No renewal" };

const FRUITLESS = { told: ["gains no mana from the sleep"], withheld: "mana" };

function wholeSleepSeconds(wizard: Wizard): number {
  return wizard.number(DREAMING, 1, 0) * HOUR;
}

function dreamsOf({ memory: { dreams } }: Wizard, night: Night): Memory["dreams"] {
  return dreams?.day === night.day ? dreams : undefined;
}

/** SP7: how long the wizard has slept before this sleep. Absent if this one comes too late in the day to help. */
function secondsBefore(wizard: Wizard, night: Night): number | undefined {
  const earlier = dreamsOf(wizard, night);
  if (!earlier) return 0;
  return wizard.option(SECOND_SLEEP) ? earlier.shortSeconds : undefined;
}

/** SP5: a nap is not counted, and no sleep is counted twice. */
function isToBeCounted({ memory: { slept } }: Wizard, night: Night): boolean {
  return !night.nap && slept?.since !== night.since;
}

/** SP5: the die is the hour in which the dream comes. */
function rollDream(wizard: ActingWizard, { restful }: Night, seconds: number, completed: boolean): Share {
  const hours = Math.ceil(seconds / HOUR);
  return wizard.dice.check<Share>("rem", {
    label: "Hour of the dream",
    sides: wizard.number(DREAMING, 1, restful ? 1 : 2),
    outcome(face) {
      if (face === hours) return completed ? "all" : "half";
      return face < hours ? "all" : "none";
    },
    reading: (face, share) => `${face}, against ${counted(hours, "hour")} of sleep. ${RENEWALS[share]}.`,
  });
}

/** SP5, SP7: a whole restful sleep needs no roll, unless it is a second try. */
function shareOf(wizard: ActingWizard, night: Night, seconds: number, before: number): Share {
  const completed = before + seconds >= wholeSleepSeconds(wizard);
  return completed && night.restful && before === 0 ? "all" : rollDream(wizard, night, seconds, completed);
}

/** SP6: mana rises to the renewal less any debt, and one day's sleeps restore at most the max. */
function renew(wizard: ActingWizard, night: Night, seconds: number): void {
  const { now, max } = wizard.pool("mana");
  if (seconds < HOUR) return;
  if (cannotGainMana(wizard)) {
    wizard.note({ type: "remarked" }, { told: ["gets no renewal so soon after attuning a staff"], withheld: "mana" });
    return;
  }
  const before = secondsBefore(wizard, night);
  if (before === undefined) {
    const why = "only the day's first sleep gives a renewal";
    wizard.note({ type: "remarked" }, now < max ? { ...FRUITLESS, why } : {});
    return;
  }
  const earlier = dreamsOf(wizard, night);
  const share = shareOf(wizard, night, seconds, before);
  const renewal = { all: max, half: Math.floor(max / 2), none: 0 }[share];
  const rise = renewal - Math.max(0, now);
  const leftToday = Math.max(0, max - (earlier?.restored ?? 0));
  const debt = now < 0 ? `, less a debt of ${-now}` : "";
  const limit = rise > leftToday ? `, but today's sleeps can restore only ${leftToday} more` : "";
  const why = `a renewal of ${renewal}${debt}${limit}`;

  const gained = wizard.restore("mana", Math.min(rise, leftToday), why);
  if (!earlier && wizard.option(UNSPENT_LAPSES)) wizard.lose("mana", -rise, `${why} replaces what was left`);
  countRenewal(wizard, renewal);
  const short = !earlier && share !== "all" && seconds < wholeSleepSeconds(wizard);
  const dreams = { day: night.day, restored: max - leftToday + gained, shortSeconds: short ? seconds : undefined };
  wizard.note({ type: "dreamt", dreams }, gained > 0 || now >= max ? {} : { ...FRUITLESS, why });
}

/** A sleep yields its renewal on reaching eight hours, and a second sleep when the two total eight. */
export function dreamDue(wizard: ActingWizard): Due | undefined {
  const { night } = wizard;
  if (!wizard.is("asleep") || !night || !isToBeCounted(wizard, night)) return undefined;
  return {
    at: night.since + Math.max(HOUR, wholeSleepSeconds(wizard) - (secondsBefore(wizard, night) ?? 0)),
    happen() {
      const seconds = wizard.clock - night.since;
      wizard.note({ type: "slept", since: night.since, seconds });
      renew(wizard, night, seconds);
    },
  };
}

export function dreamOnWaking(wizard: ActingWizard, seconds: number): void {
  const { night } = wizard;
  if (night && isToBeCounted(wizard, night)) renew(wizard, night, seconds);
}
