import { HOUR, type Item, LIMITS } from "@dweomer/events";
import { nightDayOf } from "../../engine/state/nights";
import type { Tally } from "../../engine/system/deeds";
import { counted } from "../../engine/text/words";
import { carried } from "./belongings";
import { MOST_DOUBLINGS } from "./cost";
import { knownSpells } from "./memorising";
import { type ActingWizard, doublingsOf, GEM_SIZES, type Span } from "./memory";
import { BLOOD_INK, NEGATIVE_MANA } from "./options";
import { POWERSTAFF } from "./powerstaff";
import { beginSpan, secondsLeft } from "./spans";

function doublingTally(wizard: ActingWizard, spell: string): Tally {
  return {
    key: `doublings:${spell}`,
    label: `Doublings of ${spell}`,
    value: doublingsOf(wizard, spell),
    max: MOST_DOUBLINGS,
    set(doublings) {
      const told = [`has ${counted(doublings, "doubling")} on `, { spell }];
      wizard.note({ type: "doublings-set", spell, doublings }, { told });
    },
  };
}

function wipedTally(wizard: ActingWizard, spell: string): Tally {
  return {
    key: `wiped:${spell}`,
    label: `${spell} must be memorised again (1 for yes)`,
    value: Number(wizard.memory.wiped.includes(spell)),
    max: 1,
    set(wiped) {
      const others = wizard.memory.wiped.filter((name) => name !== spell);
      const told = [wiped ? "must memorise " : "need not memorise ", { spell }, " again"];
      wizard.note({ type: "wiped", spells: wiped ? [...others, spell] : others }, { told });
    },
  };
}

function bloodTally(wizard: ActingWizard, spell: string): Tally {
  const { plainInk = [] } = wizard.memory;
  return {
    key: `blood:${spell}`,
    label: `${spell} is written in blood (1 for yes)`,
    value: Number(!plainInk.includes(spell)),
    max: 1,
    set(inked) {
      const told = ["has ", { spell }, ` written in ${inked ? "blood" : "ink"}`];
      const others = plainInk.filter((name) => name !== spell);
      wizard.note({ type: "ink-set", plainInk: inked ? others : [...others, spell] }, { told });
    },
  };
}

function spanTally(wizard: ActingWizard, span: Span, of: string): Tally {
  return {
    key: `${span}-hours`,
    label: `Hours ${of}`,
    value: Math.ceil(secondsLeft(wizard, span) / HOUR),
    max: 1_000,
    set: (hours) => beginSpan(wizard, span, hours * HOUR, `has ${counted(hours, "hour")} ${of}`),
  };
}

function restoredTally(wizard: ActingWizard): Tally {
  const { night } = wizard;
  const day = wizard.is("asleep") && night ? night.day : nightDayOf(wizard.clock);
  const dreams = wizard.memory.dreams?.day === day ? wizard.memory.dreams : undefined;
  return {
    key: "restored",
    label: "Mana from today's sleeps",
    value: dreams?.restored ?? 0,
    max: LIMITS.amount,
    set(restored) {
      // Noting a 0 would use up the day's first sleep (SP7).
      if (!dreams && restored === 0) return;
      const told = [`has had ${restored} mana from the day's sleeps`];
      wizard.note({ type: "dreamt", dreams: { ...dreams, day, restored } }, { told });
    },
  };
}

function gemTallies(wizard: ActingWizard): Tally[] {
  return GEM_SIZES.map((size) => ({
    key: `gem-days:${size}`,
    label: `Days of work on a ${size} gem`,
    value: wizard.memory.gems[size]?.days ?? 0,
    max: 365,
    set(days) {
      const work = days > 0 ? { ...wizard.memory.gems[size], days } : undefined;
      wizard.note(
        { type: "gem-worked", size, work },
        { told: [`has done ${counted(days, "day")} on a ${size} mana gem`] },
      );
    },
  }));
}

function skinTally(wizard: ActingWizard): Tally {
  return {
    key: "skin",
    label: "The book's pages are of skin (1 for yes)",
    value: Number(wizard.memory.skin === true),
    max: 1,
    set(skin) {
      wizard.note({ type: "pages-set", skin: skin === 1 }, { told: [`has pages of ${skin ? "skin" : "paper"}`] });
    },
  };
}

function staffTally(wizard: ActingWizard, { id, name }: Item): Tally {
  return {
    key: `attuned:${id}`,
    label: `${name} is attuned (1 for yes)`,
    value: Number(wizard.memory.staff === id),
    max: 1,
    set(attuned) {
      if (!attuned && wizard.memory.staff !== id) return;
      const told = [attuned ? "is attuned to " : "is no longer attuned to ", { spell: name }];
      wizard.note({ type: "attuned", staff: attuned ? id : undefined }, { told });
    },
  };
}

/** C14. The numbers of an optional rule are offered while it is on, or has left its mark. */
export function tallies(wizard: ActingWizard): Tally[] {
  const spells = knownSpells(wizard).map(({ name }) => name);
  const overdraws = wizard.option(NEGATIVE_MANA) || wizard.memory.until.overdrawn !== undefined;
  const overdrawTallies = [
    spanTally(wizard, "overdrawn", "to wait before going below 0"),
    spanTally(wizard, "feeble", "of feeble-mindedness left"),
    ...spells.map((spell) => wipedTally(wizard, spell)),
  ];
  return [
    ...spells.map((spell) => doublingTally(wizard, spell)),
    restoredTally(wizard),
    spanTally(wizard, "dreamless", "to wait for a renewal"),
    ...gemTallies(wizard),
    ...carried(wizard, POWERSTAFF).map((staff) => staffTally(wizard, staff)),
    ...overdrawTallies.map((tally) => ({ ...tally, unused: !overdraws })),
    ...(wizard.option(BLOOD_INK) ? [...spells.map((spell) => bloodTally(wizard, spell)), skinTally(wizard)] : []),
  ];
}
