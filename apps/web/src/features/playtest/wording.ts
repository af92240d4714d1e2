import type { Balance, LevelBalance, WhatIf, WhatIfAttempt } from "@dweomer/events";

/** Within this share of standard slots, either way, a system is called close to them. */
const CLOSE = 0.1;

/** "11", "10.4" */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 1 });
}

/** Only what never happened is 0%, and only what always did is 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "under 1%";
  if (share < 1 && share >= 0.995) return "over 99%";
  return `${Math.round(100 * share)}%`;
}

type Standing = "ahead" | "close" | "behind";

const AT_FIRST: Record<Standing, string> = { ahead: "beats", close: "keeps close to", behind: "trails" };
const LATER: Record<Standing, string> = { ahead: "pulls ahead", close: "draws level", behind: "falls behind" };

function standingOf({ spellLevels: { mean }, standard }: LevelBalance): Standing {
  if (Math.abs(mean - standard) <= CLOSE * standard) return "close";
  return mean > standard ? "ahead" : "behind";
}

function shareText(last: LevelBalance): string {
  const { level, spellLevels, standard } = last;
  if (standingOf(last) === "close" || standard === 0) return "";
  const ratio = spellLevels.mean / standard;
  return `, giving ${ratio > 1 ? `${figure(ratio)} times` : percent(ratio)} as much at level ${level}`;
}

/** What the chart shows: how the system begins, where it settles, and how it ends. */
export function balanceSentence({ system, levels }: Balance): string {
  // A class that has no spells yet under either system is neither ahead nor behind.
  const casting = levels.filter(({ spellLevels, standard }) => spellLevels.most + standard > 0);
  const [first, last] = [casting[0], casting.at(-1)];
  if (!first || !last) return `${system} gives this caster no spells at these levels.`;
  const [began, ended] = [standingOf(first), standingOf(last)];
  const unsettled = casting.findLastIndex((level) => standingOf(level) !== ended);
  const opening = `${system} ${AT_FIRST[began]} standard slots`;
  if (unsettled < 0) return `${opening} at every level${shareText(last)}.`;
  const settled = casting[unsettled + 1]?.level;
  if (began === ended) return `${opening} at first, and again from level ${settled}${shareText(last)}.`;
  return `${opening} at first, and ${LATER[ended]} from level ${settled}${shareText(last)}.`;
}

export function whatIfSentence({ name, attempted, recorded, runs, played, imagined }: WhatIf): string {
  if (attempted === 0) return `${name} attempted no spell in this session.`;
  if (recorded)
    return "This is the session as it was played, with its own rules and dice. Choose another system to compare.";
  const { mean, least, most, low, high } = imagined.released;
  const gap = figure(Math.abs(mean - played.released));
  const more = mean > played.released ? "more" : "fewer";
  const verdict = gap === "0" ? "as many spells" : `${gap} ${more} ${gap === "1" ? "spell" : "spells"}`;
  const opening = `Under ${imagined.system}, ${name} would have cast ${verdict}`;
  if (least === most) return `${opening}.`;
  const usual = low === least && high === most ? "" : `, and usually ${low === high ? low : `${low} to ${high}`}`;
  return `${opening} on average. In ${runs} runs, from ${least} to ${most} went off${usual}.`;
}

export interface Loss {
  attempt: WhatIfAttempt;
  /** The share of runs in which it did not go off. */
  share: number;
  /** The likeliest reason first. */
  why: string[];
}

const LOSS_WORDS = { refused: "Refused", failed: "Fails", interrupted: "Interrupted" };

function reasonsOf({ imagined }: WhatIfAttempt): { share: number; text: string }[] {
  const reasons = (["refused", "failed", "interrupted"] as const).flatMap((outcome) => {
    const { share, why } = imagined[outcome] ?? {};
    if (share === undefined) return [];
    const what = share === 1 ? LOSS_WORDS[outcome] : `${LOSS_WORDS[outcome]} in ${percent(share)} of runs`;
    // The reason is that of one run, and the others may have had their own.
    return {
      share,
      text: outcome === "refused" && why ? `${what}${share === 1 ? "" : ", such as"}: ${why}` : `${what}.`,
    };
  });
  return reasons.sort((one, other) => other.share - one.share);
}

/** The spells that would have been refused or lost. One that the caster called off is no loss. */
export function lossesOf({ attempts }: WhatIf): Loss[] {
  return attempts.flatMap((attempt) => {
    const reasons = reasonsOf(attempt);
    if (reasons.length === 0 || attempt.played === "cancelled") return [];
    const asPlayed =
      attempt.played === "failed" || attempt.played === "interrupted" ? ["It was lost in play too."] : [];
    return {
      attempt,
      share: reasons.reduce((sum, { share }) => sum + share, 0),
      why: [...reasons.map(({ text }) => text), ...asPlayed],
    };
  });
}
