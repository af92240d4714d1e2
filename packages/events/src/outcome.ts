import { unitText } from "./price";

// What a casting can come to, besides working or failing. The odds, the card, the log and the recap all use these words.

export const TWISTS = ["halved", "rebounded"] as const;
/** How a released spell differs from the one that was meant. */
export type Twist = (typeof TWISTS)[number];

export const TWIST_WORDS: Record<Twist, string> = { halved: "at half strength", rebounded: "turned on its caster" };

/** ["1 at half strength", "2 turned on its caster"] */
export function twistsCounted(counts: Partial<Record<Twist, number>> = {}): string[] {
  return TWISTS.flatMap((twist) => (counts[twist] ? `${counts[twist]} ${TWIST_WORDS[twist]}` : []));
}

export const HARMS = ["score", "wits", "mishap"] as const;
/** What a casting does to its caster, other than to burn, fell or kill them. */
export type Harm = (typeof HARMS)[number];

/** These follow the caster's name. */
export const HARM_WORDS: Record<Harm, string> = {
  score: "loses an ability point",
  wits: "is feeble-minded",
  mishap: "suffers a mishap",
};

/** The hit points that a casting can burn. A `least` of 0 says that it can work without burning any. */
export interface Burns {
  least: number;
  most: number;
}

export function burnsAmong(amounts: number[]): Burns | undefined {
  const most = Math.max(0, ...amounts);
  return most > 0 ? { least: Math.min(...amounts), most } : undefined;
}

/** "3", "3–27" or "up to 12" */
export function burnsFigure({ least, most }: Burns): string {
  if (least === most) return `${most}`;
  return least === 0 ? `up to ${most}` : `${least}–${most}`;
}

/** "3–27 hit points" */
export function burnsText(burns: Burns): string {
  return `${burnsFigure(burns)} ${unitText("hp", burns.most)}`;
}
