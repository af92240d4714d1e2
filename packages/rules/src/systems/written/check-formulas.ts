import { listed, type SystemFile } from "@dweomer/events";
import { type Faulty, isFaulty } from "../../engine/formula/fault";
import { readCondition, readFormula } from "../../engine/formula/formula";
import { BLANK } from "./formulas";
import type { Place, PlacedStep } from "./places";
import type { Finding } from "./problem";
import { needsOf, type Words, within } from "./vocabulary";
import type { Need } from "./words";

type Fault = Faulty["fault"];

function lacking(need: Need): string {
  if (need.startsWith("choice:")) return `‘${need.slice("choice:".length)}’ has not been chosen at this point`;
  if (need.startsWith("roll:")) return `‘${need.slice("roll:".length)}’ has not been rolled at this point`;
  if (need === "push") return "no push has been asked for at this point";
  if (need === "play") return "it changes in the course of a day, and this must not";
  if (need === "highest") return "this is what sets the highest spell level";
  return need === "night" ? "this is not a full night" : "there is no spell at this point";
}

function read(text: string, kind: Place["kind"], words: Words): { names: ReadonlySet<string> } | Faulty {
  return kind === "condition" ? readCondition(text, words) : readFormula(text, words, { dice: kind === "dice" });
}

/** A word that the file has, but not here, is told apart from one that it lacks. */
function faultIn(text: string, { kind, has }: Pick<Place, "kind" | "has">, words: Words): Fault | undefined {
  const anywhere = read(text, kind, words);
  if (!isFaulty(anywhere) && needsOf(anywhere.names, words).every((need) => has.includes(need))) return undefined;
  const here = read(text, kind, within(words, has));
  if (!isFaulty(here)) return undefined;
  const { from, to } = here.fault;
  const name = text.slice(from, to);
  const need = words.get(name.toLowerCase())?.needs.find((each) => !has.includes(each));
  return need ? { from, to, message: `‘${name}’ cannot be used here: ${lacking(need)}.` } : here.fault;
}

function faultsInWords({ text, has }: Place, words: Words): Fault[] {
  return [...text.matchAll(BLANK)].flatMap(({ 1: blank = "", index }) => {
    const start = index + 1;
    if (blank === "caster" || (blank === "spell" && has.includes("spell"))) return [];
    const fault =
      blank === "spell"
        ? { from: 0, to: blank.length, message: `‘spell’ cannot be used here: ${lacking("spell")}.` }
        : faultIn(blank, { kind: "number", has }, words);
    return fault ? { ...fault, from: start + fault.from, to: start + fault.to } : [];
  });
}

export function formulaFindings(place: Place, words: Words): Finding[] {
  const { path, text, kind } = place;
  if (kind === "words") return faultsInWords(place, words).map((fault) => ({ path, ...fault }));
  if (kind !== "number" && kind !== "dice" && kind !== "condition") return [];
  // A named number can also be a yes or no.
  if (path[0] === "numbers" && !faultIn(text, { ...place, kind: "condition" }, words)) return [];
  const fault = faultIn(text, place, words);
  return fault ? [{ path, ...fault }] : [];
}

/** Whatever was added to the dice would be lost, since only their faces are counted. */
export function hitFindings({ step, path }: PlacedStep, words: Words): Finding[] {
  if (step.do !== "roll" || step.hits === undefined) return [];
  const formula = readFormula(step.dice, words, { dice: true });
  if (isFaulty(formula) || formula.tree.kind === "dice") return [];
  return [{ path: [...path, "dice"], message: "Hits are counted on dice alone. For more dice, write (level + 2)d6." }];
}

/** Named numbers that rest on themselves. */
export function circleFindings({ numbers }: SystemFile, words: Words): Finding[] {
  const uses = new Map(
    numbers.map(({ name, formula }) => {
      const readings = [read(formula, "number", words), read(formula, "condition", words)];
      return [name, readings.flatMap((each) => (isFaulty(each) ? [] : [...each.names]))];
    }),
  );
  return numbers.flatMap(({ name }, index) => {
    // Each name that is reached, with the names on the way to it. The map grows as it is walked.
    const reached = new Map<string, string[]>((uses.get(name) ?? []).map((next) => [next, []]));
    for (const [at, way] of reached) {
      for (const next of uses.get(at) ?? []) if (!reached.has(next)) reached.set(next, [...way, at]);
    }
    const way = reached.get(name);
    if (!way) return [];
    const through = way.length > 0 ? `, through ${listed(way.map((each) => `‘${each}’`))}` : "";
    return { path: ["numbers", index, "formula"], message: `‘${name}’ is worked out from itself${through}.` };
  });
}
