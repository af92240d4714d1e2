import type { Prose } from "@dweomer/events";
import { spanText } from "@dweomer/events";
import { timeLeftText } from "@dweomer/events/time-left";
import { roundSeconds } from "../../engine/rulebook/options";
import { type ClauseSetting, type Clauses, untold } from "../../engine/scene/feature";

/** How a player would speak of an effect. A clause that begins with "'s" is a sentence of its own. */
interface Wording {
  begins: Prose;
  lasts: string;
  runsOut: Prose;
  isEnded: Prose;
}

const LIGHT = /^(torch|lantern|lamp|candle)$/i;
/** "Webbed" and the irregular "Held", but not "Speed" or "Ride the Winged Steed". */
const CONDITION = /^(\w{2,}[^e\s]ed|held|bound|stuck|frozen|hidden|blind|prone|asleep|invisible)$/i;

function wordingOf(name: string): Wording {
  const effect = { spell: name };
  if (LIGHT.test(name)) {
    const light = name.toLowerCase();
    const [runsOut, isEnded] = [[`'s ${light} goes out`], [`'s ${light} is put out`]];
    return { begins: [`lights a ${light}`], lasts: ", which burns", runsOut, isEnded };
  }
  if (CONDITION.test(name))
    return {
      begins: ["is ", effect],
      lasts: "",
      runsOut: ["is no longer ", effect],
      isEnded: ["is no longer ", effect, " (cut short)"],
    };
  return {
    begins: ["gains ", effect],
    lasts: "",
    runsOut: ["'s ", effect, " runs out"],
    isEnded: ["'s ", effect, " is cut short"],
  };
}

/** A fight counts in rounds, as the effect's own chip does. */
function timeUntil(endsAt: number, { clock, table: { game } }: ClauseSetting): string {
  const seconds = Math.max(0, endsAt - clock);
  return game.combat ? timeLeftText(seconds, roundSeconds(game)) : spanText(seconds);
}

export const clauses = {
  "effect.began"({ name, endsAt, duration, level, cause, stops, awaitsSave }, setting) {
    // The caster's sentence has named the spell and its targets.
    if (cause && (!stops || awaitsSave)) return undefined;
    if (cause) return endsAt === undefined ? "cannot act" : `cannot act for ${timeUntil(endsAt, setting)}`;
    const { begins, lasts } = wordingOf(name);
    if (endsAt !== undefined) return [...begins, `${lasts} for ${timeUntil(endsAt, setting)}`];
    if (duration === undefined) return begins;
    const isUnrolled = level !== undefined;
    return [
      ...begins,
      isUnrolled ? `${lasts} for ${duration}` : `${lasts} until it is ended (the clock cannot count “${duration}”)`,
    ];
  },
  "effect.aimed": untold,
  "effect.marked": ({ effect, stops }, { character }) => [
    stops ? "is stopped by " : "is no longer stopped by ",
    { spell: character.effects[effect]?.name ?? effect },
  ],
  "effect.timed"({ effect, endsAt }, setting) {
    const { name: spell = effect, aimed } = setting.character.effects[effect] ?? {};
    const left = timeUntil(endsAt, setting);
    return aimed ? ["'s ", { spell }, ` has ${left} left`] : [`has ${left} of `, { spell }, " left"];
  },
  "effect.ended"({ effect, early, cause, stops }, { character, clock }) {
    const { name = effect, endsAt, aimed } = character.effects[effect] ?? {};
    if (aimed) return early ? ["ends ", { spell: name }] : undefined;
    if (cause) return [stops ? "is free of " : "is no longer affected by ", { spell: name }];
    return wordingOf(name)[early || (endsAt ?? clock) > clock ? "isEnded" : "runsOut"];
  },
} satisfies Clauses;
