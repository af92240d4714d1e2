import type { Forecast, Outcome } from "@dweomer/events";
import { type Burns, burnsAmong, HARM_WORDS, HARMS, TWIST_WORDS } from "@dweomer/events/outcome";

type Sway = keyof NonNullable<Forecast["swayedBy"]>;

interface Question {
  /** The checks on the spell, the caster's fate or their harm, whichever bear on it. */
  sway: Sway;
  /** It follows "the spell" if that is what is swayed, and otherwise the caster's name. */
  words: string;
  /** For a line of odds. */
  brief: string;
  holds(outcome: Outcome): boolean;
}

const WORKS: Question = {
  sway: "works",
  words: "works",
  brief: "it works",
  holds: ({ works, twist }) => works && !twist,
};

const BRIEF_HARMS = { score: "a score lost", wits: "feeble-minded", mishap: "mishap" };

const MISFORTUNES: Question[] = [
  {
    sway: "works",
    words: `works ${TWIST_WORDS.halved}`,
    brief: "half strength",
    holds: ({ twist }) => twist === "halved",
  },
  {
    sway: "works",
    words: `is ${TWIST_WORDS.rebounded}`,
    brief: "it rebounds",
    holds: ({ twist }) => twist === "rebounded",
  },
  ...HARMS.map(
    (kind): Question => ({
      sway: "harm",
      words: HARM_WORDS[kind],
      brief: BRIEF_HARMS[kind],
      holds: ({ harm }) => harm === kind,
    }),
  ),
  { sway: "fate", words: "falls unconscious", brief: "unconscious", holds: ({ fate }) => fate === "unconscious" },
  { sway: "fate", words: "dies", brief: "death", holds: ({ fate }) => fate === "dead" },
];

/** A figure that a player weighs before a risky casting. */
export interface Headline extends Omit<Question, "holds"> {
  chance: number;
  good: boolean;
  /** The labels of the checks that bear on it, and on no headline above it. */
  checks: string[];
}

function chanceOf(outcomes: Outcome[]): number {
  return outcomes.reduce((sum, { chance }) => sum + chance, 0);
}

/** The chance that the spell works in full, and then that of each thing that can go wrong. */
export function headlinesOf({ outcomes, swayedBy }: Forecast): Headline[] {
  const headlines: Headline[] = [];
  for (const question of [WORKS, ...MISFORTUNES.filter(({ holds }) => outcomes.some(holds))]) {
    const { holds, ...told } = question;
    const shown = headlines.flatMap(({ checks }) => checks);
    const checks = swayedBy?.[told.sway].filter((label) => !shown.includes(label)) ?? [];
    headlines.push({ ...told, chance: chanceOf(outcomes.filter(holds)), good: question === WORKS, checks });
  }
  return headlines;
}

/** Of the outcomes that burn hit points: their chance, and the least and most that they burn. */
export function burnOf({ outcomes }: Forecast): (Burns & { chance: number }) | undefined {
  const burning = outcomes.filter(({ price }) => price.hp);
  const burns = burnsAmong(burning.map(({ price }) => price.hp ?? 0));
  return burns && { ...burns, chance: chanceOf(burning) };
}

/** One line for a check, though earlier dice may set its target: "System shock: 53/65/77 or less on d100". */
export function checkText({ checks }: Forecast, label: string): string | undefined {
  const targets = checks.filter((check) => check.label === label).map(({ needs }) => needs.split(" "));
  const words = targets[0]?.map((_, place) => [...new Set(targets.map((target) => target[place]))].join("/"));
  return words && `${label}: ${words.join(" ")}`;
}

/** Sums of chances carry this much floating-point dust. */
const DUST = 1e-9;

/** A whole percentage, without its sign. Rounding never calls a thing certain or impossible when it is not. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  if (rounded === 100 && chance < 1 - DUST) return ">99";
  return String(rounded);
}

/** "90% it works · 21% unconscious" */
export function oddsText(forecast: Forecast): string {
  return headlinesOf(forecast)
    .map(({ chance, brief }) => `${percent(chance)}% ${brief}`)
    .join(" · ");
}
