import { capitalised, type Prose } from "@dweomer/events";
import pluralize from "pluralize";

const NUMBER_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
/** "an ogre", but "a unicorn". */
const VOWEL_SOUND = /^(?!uni|eu|one\b)[aeiou]/i;

/** Where a name goes on past its noun: "Priest of Orcus", "Man-at-arms", "Orc (archer)". */
const PAST_THE_NOUN = /(?=[ -](?:of|at|in|on|from|with)[ -]| \(|, )/i;

interface Member {
  name: string;
  nameless?: true;
}

/** Names that differ only in their numbers, counted: "Gnoll 1" to "Gnoll 8" are "eight gnolls". The first `opens` a sentence. */
export function crowdOf(members: Member[], { opens } = { opens: true }): Prose[] {
  const kinds = new Map<string, [Member, ...Member[]]>();
  for (const member of members) {
    const kind = member.name.replace(/ \d+$/, "");
    kinds.set(kind, [member, ...(kinds.get(kind) ?? [])]);
  }
  return [...kinds].map(([kind, [{ name, nameless }, ...others]], index) => {
    if (others.length === 0 && !nameless) return [{ name }];
    const article = VOWEL_SOUND.test(kind) ? "an" : "a";
    const count = others.length === 0 ? article : (NUMBER_WORDS[others.length - 1] ?? String(others.length + 1));
    const [head = kind, ...rest] = kind.split(PAST_THE_NOUN);
    const noun = [others.length === 0 ? head.toLowerCase() : pluralize(head.toLowerCase()), ...rest].join("");
    return [`${opens && index === 0 ? capitalised(count) : count} `, { name: noun }];
  });
}
