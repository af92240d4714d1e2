import { ABILITY_NAMES } from "@dweomer/events/terms";
import { COMMON_BLANKS, FOR_CLASSES, HINT, ONLY_IF, WRITTEN } from "./common";
import { blank, choice, type Form, formula, optionsOf } from "./form";

// Who casts, and what each caster has.

export const CLASS: Form = {
  noun: "class",
  lines: [
    [
      "Any {name} casts {knows} from the {list} list",
      { offer: "A casting score", says: " by {score}", adds: { score: "int" } },
    ],
    [
      "Their highest spell level is {highestLevel}",
      {
        offer: "A low score caps the spell level, in 2e",
        says: ", capped by their score in 2e",
        adds: { capped: true },
      },
    ],

    [{ offer: "They may specialise", says: "They may specialise in a school", adds: { specialists: true } }],
  ],
  blanks: {
    name: blank("name", "Class’s name"),
    knows: choice("Which spells", { book: "known spells", list: "any spell" }),
    list: {
      kind: "choice",
      label: "Spell list",
      options: (_, lists) => lists.map((value) => ({ value, words: value })),
    },
    highestLevel: formula("Highest spell level"),
    score: { kind: "choice", label: "Casting score", options: () => optionsOf(ABILITY_NAMES) },
  },
};

export const POOL: Form = {
  noun: "pool",
  lines: [
    [
      "{label}",
      WRITTEN,
      { says: " holds at most {max}", fits: ({ part }) => !part.rises },
      { offer: "It counts up, and costs add to it", says: " counts up to {max}", adds: { rises: true } },
      { offer: "One for each spell level", says: " for each spell level", adds: { perLevel: true } },
    ],
    [{ offer: "What it starts at", says: "It starts at {start}", adds: { start: "0" } }],
    [{ offer: "It can go into debt", says: "It can go as far as {debt} below zero", adds: { debt: "level" } }],
    [FOR_CLASSES],
    [{ offer: "How it is drawn", says: "It is drawn as {look}", adds: { look: "gauge" } }],
  ],
  blanks: {
    ...COMMON_BLANKS,
    label: blank("name", "Pool’s name"),
    max: formula("Most it holds"),
    start: formula("What it starts at"),
    debt: formula("Deepest debt"),
    look: choice("How it is drawn", { gauge: "a gauge", beads: "beads", pips: "pips" }),
  },
};

export const COUNTER: Form = {
  noun: "counter",
  lines: [
    [
      "{label}",
      WRITTEN,
      " is counted {per}",
      {
        offer: "A new caster is asked for it, as for a skill",
        says: ", and each new caster is asked for it",
        adds: { asked: true },
        fits: ({ part }) => part.per === "caster",
      },
      { offer: "Keep it off cards and the log", says: ", out of sight", adds: { hidden: true } },
    ],
  ],
  blanks: {
    ...COMMON_BLANKS,
    label: blank("name", "Counter’s name"),
    per: choice("Counted for", { caster: "for the caster", level: "for each spell level", spell: "for each spell" }),
  },
};

export const NUMBER_CHOICE: Form = {
  noun: "choice",
  lines: [
    ["The caster picks {label}", WRITTEN, " from {min} to {max}", ONLY_IF],
    [{ offer: "What it usually is", says: "Unless they say otherwise, it is {default}", adds: { default: "1" } }],
    [HINT],
  ],
  blanks: {
    ...COMMON_BLANKS,
    label: blank("name", "Choice’s name"),
    min: formula("Least"),
    max: formula("Most", "to"),
    default: formula("Usual choice"),
  },
};

export const SWITCH_CHOICE: Form = {
  noun: "choice",
  lines: [["The caster may switch on {label}", WRITTEN, ONLY_IF], [HINT]],
  blanks: { ...COMMON_BLANKS, label: blank("name", "Choice’s name") },
};

export const CONDITION: Form = {
  noun: "condition",
  lines: [
    [
      "{name} while {while}",
      { offer: "It gives way to the one above", says: ", if not the one above", adds: { orElse: true } },
    ],
    [{ offer: "What it means", says: "Such a caster {text}", adds: { text: "" } }],
  ],
  blanks: { name: blank("name", "Condition’s name"), while: formula("While"), text: blank("text", "What it means") },
};

export const READOUT: Form = {
  noun: "line",
  lines: [
    ["The card says {text}", ONLY_IF],
    [{ offer: "A percentage before it", says: "Before that, it shows the chance {chance}", adds: { chance: "1 / 2" } }],
    [{ offer: "An answer to “Why?”", says: "Asked why, it says {working}", adds: { working: "" } }],
  ],
  blanks: {
    ...COMMON_BLANKS,
    text: blank("text", "What the card says"),
    chance: formula("Chance, from 0 to 1"),
    working: blank("text", "Answer to “Why?”"),
  },
};
