import type { WholeCharacter } from "@dweomer/events";
import { ABILITIES, ABILITY_NAMES } from "@dweomer/events/terms";

/** The scores worth showing. One that nobody entered is 10 (C2). */
export function enteredScores({ abilities }: WholeCharacter): [name: string, score: number][] {
  return ABILITIES.filter((each) => abilities[each] !== 10).map((each) => [ABILITY_NAMES[each], abilities[each]]);
}
