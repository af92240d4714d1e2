import { HOUR } from "@dweomer/events";
import type { Night } from "../../engine/state/character";
import type { Due } from "../../engine/system/deeds";
import { counted } from "../../engine/text/words";
import type { ActingWizard, Memory, Wizard } from "./memory";
import { SECOND_SLEEP, UNSPENT_LAPSES } from "./options";
import { secondsLeft } from "./spans";
import { DREAMING } from "./tables";

type Share = "all" | "half" | "none";

const RENEWALS: Record<Share, string> = { all: "A full renewal", half: "Half a renewal", none: "No renewal" };

function wholeSleepSeconds(wizard: Wizard): number {
  return wizard.number(DREAMING, 1, 0) * HOUR;
}

function dreamsOf({ memory: { dreams } }: Wizard, night: Night): Memory["dreams"] {
  return dreams?.day === night.day ? dreams : undefined;
}

/** SP7: the length of the day's first sleep, while a second may still roll. */
function firstSleepSeconds(wizard: Wizard, night: Night): number | undefined {
  return wizard.option(SECOND_SLEEP) ? dreamsOf(wizard, night)?.shortSeconds : undefined;
}

function secondsReckoned({ memory: { slept } }: Wizard, night: Night): number {
  return slept?.since === night.since ? slept.seconds : 0;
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

/** SP5, SP7: a whole restful sleep needs no roll. Otherwise only the day's first sleep rolls, and perhaps its second. */
function shareOf(wizard: ActingWizard, night: Night, seconds: number): Share {
  const whole = wholeSleepSeconds(wizard);
  if (night.restful && seconds >= whole) return "all";
  const before = dreamsOf(wizard, night) ? firstSleepSeconds(wizard, night) : 0;
  return before === undefined ? "none" : rollDream(wizard, night, seconds, before + seconds >= whole);
}

/** SP6: mana rises to the renewal less any debt, and one day's sleeps restore at most the max. */
function renew(wizard: ActingWizard, night: Night, seconds: number): void {
  const { now, max } = wizard.pool("mana");
  if (seconds < HOUR || now >= max) return;
  if (secondsLeft(wizard, "dreamless") > 0) {
    wizard.note({ type: "remarked" }, { told: ["gets no renewal so soon after attuning a staff"] });
    return;
  }
  const earlier = dreamsOf(wizard, night);
  const share = shareOf(wizard, night, seconds);
  const renewal = { all: max, half: Math.floor(max / 2), none: 0 }[share];
  const rise = renewal - Math.max(0, now);
  const leftToday = Math.max(0, max - (earlier?.restored ?? 0));
  const debt = now < 0 ? `, less a debt of ${-now}` : "";
  const limit = rise > leftToday ? `, but today's sleeps can restore only ${leftToday} more` : "";
  const why = `a renewal of ${renewal}${debt}${limit}`;

  const gained = wizard.restore("mana", Math.min(rise, leftToday), why);
  if (!earlier && wizard.option(UNSPENT_LAPSES)) wizard.lose("mana", -rise, `${why} replaces what was left`);
  const short = !earlier && share !== "all" && seconds < wholeSleepSeconds(wizard);
  const dreams = { day: night.day, restored: max - leftToday + gained, shortSeconds: short ? seconds : undefined };
  wizard.note({ type: "dreamt", dreams }, gained > 0 ? {} : { told: ["gains no mana from the sleep"], why });
}

/** A sleep yields its renewal on reaching eight hours, and a second sleep also when the two total eight. */
export function dreamDue(wizard: ActingWizard): Due | undefined {
  const { night } = wizard;
  if (!wizard.is("asleep") || !night) return undefined;
  const whole = wholeSleepSeconds(wizard);
  const together = Math.max(HOUR, whole - (firstSleepSeconds(wizard, night) ?? 0));
  const mark = [together, whole].find((seconds) => seconds > secondsReckoned(wizard, night));
  if (mark === undefined) return undefined;
  return {
    at: night.since + mark,
    happen() {
      const seconds = wizard.clock - night.since;
      wizard.note({ type: "slept", since: night.since, seconds });
      renew(wizard, night, seconds);
    },
  };
}

/** A sleep that has had its renewal yields no other on waking. */
export function dreamOnWaking(wizard: ActingWizard, seconds: number): void {
  const { night } = wizard;
  if (night && secondsReckoned(wizard, night) === 0) renew(wizard, night, seconds);
}
