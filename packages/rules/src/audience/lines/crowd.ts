import { capitalised, type Prose } from "@dweomer/events";
import pluralize from "pluralize";

const NUMBER_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/** Names that differ only in their numbers, counted: "Gnoll 1" to "Gnoll 8" are "eight gnolls". The first has a capital. */
export function crowdOf(names: string[]): Prose[] {
  const kinds = new Map<string, string[]>();
  for (const name of names) {
    const kind = name.replace(/ \d+$/, "");
    kinds.set(kind, [...(kinds.get(kind) ?? []), name]);
  }
  return [...kinds].map(([kind, [name = kind, ...others]], index) => {
    if (others.length === 0) return [{ name }];
    const count = NUMBER_WORDS[others.length - 1] ?? String(others.length + 1);
    return [`${index === 0 ? capitalised(count) : count} `, { name: pluralize(kind.toLowerCase()) }];
  });
}
