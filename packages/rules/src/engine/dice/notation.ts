import { LIMITS } from "@dweomer/events/limits";
import { isRefused, type Refused, refuse } from "@dweomer/events/refusal";

/** One term of a sum: `-4d6kh3x10`. A plain number has no `sides`. */
export interface Term {
  sign: 1 | -1;
  count: number;
  sides?: number;
  keep?: { highest: boolean; count: number };
  factor: number;
}

// Each part is optional and none can match what another does, so matching never backtracks.
const TERM =
  /\s*(?<count>\d+)?\s*(?<die>d\s*(?<sides>\d+|%)?\s*(?:k(?<which>[hl])?(?<keep>\d*))?)?\s*(?<times>[x×*]\s*(?<factor>\d*))?\s*/iy;
const SIGNS: Record<string, Term["sign"]> = { "+": 1, "-": -1, "−": -1, "–": -1 };

function faultAt(text: string, at: number, wanted: string): Refused {
  const before = text.slice(0, at).trim();
  const found = at < text.length ? `, not “${text.slice(at, at + 12)}”` : "";
  return refuse("invalid", `${before ? `After “${before}” there should be` : "A roll begins with"} ${wanted}${found}.`);
}

function termOf(text: string, match: RegExpExecArray, sign: Term["sign"]): Term | Refused {
  const { count, die, sides, which, keep, times, factor } = match.groups ?? {};
  const after = (part: string): number => match.index + match[0].indexOf(part) + part.length;
  if (!count && !die)
    return faultAt(text, text.length - text.slice(match.index).trimStart().length, "dice or a number, as in 3d6+2");
  if (die && !sides) return faultAt(text, after(die.charAt(0)), "the number of sides, as in d20 or d%");
  if (die && keep === "") return faultAt(text, after(die), "how many dice to keep, as in 4d6kh3");
  if (times && !factor) return faultAt(text, after(times), "a number to multiply by, as in 3d6x10");
  const term: Term = {
    sign,
    count: Number(count ?? 1),
    sides: sides ? Number(sides.replace("%", "100")) : undefined,
    keep: keep ? { highest: which?.toLowerCase() !== "l", count: Number(keep) } : undefined,
    factor: Number(factor ?? 1),
  };
  const fault = outOfRange(term);
  return fault ? refuse("invalid", `In “${match[0].trim()}”, ${fault}.`) : term;
}

function outOfRange({ count, sides, keep, factor }: Term): string | undefined {
  if (count > LIMITS.amount || factor > LIMITS.amount) return "no number can be above 1,000,000";
  if (sides === undefined) return undefined;
  if (sides < 2 || sides > LIMITS.dieSides) return "a die must have from 2 to 1,000 sides";
  if (count < 1) return "there must be at least one die";
  return keep && (keep.count < 1 || keep.count > count) ? `the dice kept must be from 1 to ${count}` : undefined;
}

/** Reads sums of `NdM`, `d%`, `kh`/`kl` and `x`, in either case and with any spacing. A refusal points at the fault. */
export function parseNotation(text: string): Term[] | Refused {
  if (text.length > 100) return refuse("invalid", "A roll is at most 100 characters long.");
  const terms: Term[] = [];
  for (let at = 0; at <= text.length; at = TERM.lastIndex + 1) {
    TERM.lastIndex = at;
    const sign = at === 0 ? 1 : SIGNS[text.charAt(at - 1)];
    const match = TERM.exec(text);
    if (!sign || !match) return faultAt(text, at - 1, "a + or a −");
    const term = termOf(text, match, sign);
    if (isRefused(term)) return term;
    terms.push(term);
  }
  const dice = terms.reduce((sum, { count, sides }) => sum + (sides ? count : 0), 0);
  return dice > LIMITS.dicePerRoll ? refuse("invalid", `One roll takes at most ${LIMITS.dicePerRoll} dice.`) : terms;
}
