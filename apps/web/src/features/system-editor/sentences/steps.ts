import type { WrittenStep } from "@dweomer/events";
import { TWIST_WORDS } from "@dweomer/events/outcome";
import type { LockEnd, LockScope, TriggerName } from "@dweomer/events/system-file/terms";
import { isPart, partsAt } from "../draft/paths";
import { AT_LEVEL, COMMON_BLANKS, namedOptions, ONLY_IF, ownStores, span, store, WRITTEN } from "./common";
import { type Blank, blank, type Clause, choice, either, type Form, formula, optionsOf, type Spot } from "./form";

/** What the first roll of a release is called, so that a system with one roll never has to name it. */
export const USUAL_ROLL = "casting";

/** A step's words start small, since it often follows "On a failure:". */
function step(clauses: (string | Clause)[], blanks: Record<string, Blank>): Form {
  return { noun: "step", lines: [[...clauses, ONLY_IF]], blanks: { ...COMMON_BLANKS, ...blanks } };
}

const WHY: Clause = { offer: "Say why", says: ", noted as {why}", adds: { why: "" } };
const FREE: Clause = { offer: "It costs nothing", says: ", at no cost", adds: { free: true } };
const ENDING = { do: choice("Result", { works: "works", fails: "fails" }), why: blank("text", "Why") };
const CHANGE = { amount: formula("Amount"), what: store("Of what") };
const SOME_ROUNDS = { amount: "1d4", unit: "rounds" };

const SCOPE = choice<LockScope>("Which spells", { spell: "the spell", level: "its whole level", all: "every spell" });
const OF_LEVEL: Clause = { ...AT_LEVEL, says: ", at level {level},", fits: ({ part }) => part.what === "level" };
const LOCK_ENDS: Record<LockEnd, string> = {
  night: "until a full night",
  dawn: "until dawn",
  unlocked: "until it is given back",
};

function startsFull({ file, part }: Spot): boolean {
  return file.pools.some(({ name, rises, start }) => name === part.what && !rises && start === undefined);
}

export const STEPS: Record<WrittenStep["do"], Form> = {
  roll: step(
    [
      "roll {dice}",
      { offer: "Count hits, in place of a sum", says: " for hits of {hits} or more", adds: { hits: "5" } },
      { offer: "Against a number", says: " {under} {against}", adds: { against: "10", under: undefined } },
      { offer: "Give it a name", says: ", called {label}", adds: ({ part }) => ({ label: part.name }) },
      {
        ...WRITTEN,
        fits: (spot) => spot.part.name !== USUAL_ROLL && (!spot.part.label || Boolean(WRITTEN.fits?.(spot))),
      },
    ],
    {
      dice: formula("Dice"),
      hits: formula("Lowest face that hits", "hitting on"),
      against: formula("Number to reach", "against"),
      under: either("Over or under", "against", "at or under"),
      label: blank("name", "Roll’s name"),
    },
  ),
  works: step(["the spell {do}", { offer: "With a twist", says: " {twist}", adds: { twist: "halved" } }, FREE, WHY], {
    ...ENDING,
    twist: choice("Twist", TWIST_WORDS),
  }),
  fails: step(["the spell {do}", FREE, WHY], ENDING),
  gain: step(["gain {amount} {what}", AT_LEVEL], CHANGE),
  lose: step(["lose {amount} {what}", AT_LEVEL], CHANGE),
  set: step(["set {what}", AT_LEVEL, " to {amount}"], CHANGE),
  reset: step(
    [
      { says: "refill {what}", fits: startsFull },
      { says: "reset {what}", fits: (spot) => !startsFull(spot) },
    ],
    {
      what: { kind: "choice", label: "What is reset", options: (spot) => namedOptions(ownStores(spot)) },
    },
  ),
  lock: step(
    [
      "{what}",
      OF_LEVEL,
      " is lost {until}",
      { says: " {until.amount} {until.unit}", fits: ({ part }) => isPart(part.until) },
    ],
    {
      ...span("until"),
      what: SCOPE,
      until: {
        kind: "choice",
        label: "For how long",
        options: ({ part }) => [
          ...optionsOf(LOCK_ENDS),
          { value: isPart(part.until) ? part.until : SOME_ROUNDS, words: "for" },
        ],
      },
    },
  ),
  unlock: step(["{what}", OF_LEVEL, " is given back"], { what: SCOPE }),
  table: step(["roll on {table}", { offer: "With other dice", says: " with {dice}", adds: { dice: "d6" } }], {
    table: { kind: "choice", label: "Table", options: ({ file }) => namedOptions(partsAt(file, ["wordTables"])) },
    dice: formula("Dice for the table"),
  }),
  say: step(["the log says that the caster {text}"], { text: blank("text", "What the log says") }),
  effect: step(
    [
      "the caster is {name}",
      { offer: "For a time", says: " for {lasts.amount} {lasts.unit}", adds: { lasts: SOME_ROUNDS } },
    ],
    { ...span("lasts"), name: blank("name", "Effect’s name") },
  ),
  "knock-out": step(["the caster is knocked out for {lasts.amount} {lasts.unit}"], span("lasts")),
  kill: step(["the caster dies", WHY], { why: ENDING.why }),
  branch: {
    noun: "set of outcomes",
    lines: [[{ ...ONLY_IF, says: "only if {when}:" }]],
    blanks: COMMON_BLANKS,
    lists: ["cases"],
  },
  each: {
    noun: "“for each”",
    lines: [["for {of}", { ...ONLY_IF, says: " where {when}" }, ":"]],
    blanks: { ...COMMON_BLANKS, of: choice("For each", { spell: "each spell known", level: "each spell level" }) },
    lists: ["steps"],
  },
};

export const CASE: Form = {
  noun: "outcome",
  lines: [["{when}:"]],
  blanks: { when: blank("case", "When") },
  lists: ["steps"],
};

export const TRIGGER: Form = {
  noun: "rule",
  lines: [["After {on}:"]],
  blanks: {
    on: choice<TriggerName>("After what", {
      night: "a full night",
      dawn: "each dawn",
      "night-or-dawn": "a full night or dawn",
      "hour-asleep": "each hour of sleep",
      "hour-awake": "each hour awake",
      round: "each round of a fight",
      "fight-end": "a fight",
      cancel: "a cancelled spell",
      interrupt: "an interruption",
    }),
  },
  lists: ["steps"],
};
