import { COMMON_BLANKS, HINT, WRITTEN } from "./common";
import { blank, either, type Form, formula } from "./form";

// Named numbers, options and tables, and what the file says of itself.

export const NUMBER: Form = {
  noun: "number",
  lines: [["{label}", WRITTEN, " is {formula}"]],
  blanks: { ...COMMON_BLANKS, label: blank("name", "Number’s name"), formula: formula("Its formula") },
};

const OPTION_BLANKS = { ...COMMON_BLANKS, label: blank("name", "Option’s name") };
const ON_OR_OFF = [
  { value: false, words: "off" },
  { value: true, words: "on" },
];

export const SWITCH_OPTION: Form = {
  noun: "option",
  lines: [["The DM can switch {label}", WRITTEN, ". It starts {default}"], [HINT]],
  blanks: { ...OPTION_BLANKS, default: { kind: "choice", label: "How it starts", options: () => ON_OR_OFF } },
};

export const NUMBER_OPTION: Form = {
  noun: "option",
  lines: [
    [
      "The DM can set {label}",
      WRITTEN,
      { offer: "Its least", says: " from {min}", adds: { min: 0 } },
      { offer: "Its most", says: " up to {max}", adds: { max: 100 } },
      ". It starts at {default}",
    ],
    [HINT],
  ],
  blanks: {
    ...OPTION_BLANKS,
    default: blank("figure", "What it starts at"),
    min: blank("figure", "Least"),
    max: blank("figure", "Most"),
  },
};

export const NUMBER_TABLE: Form = {
  noun: "table",
  lines: [
    [
      "{label}",
      WRITTEN,
      { offer: "What its rows are", says: " goes by {rowHead}", adds: { rowHead: "Level" } },
      { offer: "It starts from another number than 1", says: ", from {first}", adds: { first: 0 } },
    ],
    ["Past either end, {nearest}"],
    [HINT],
  ],
  blanks: {
    ...COMMON_BLANKS,
    label: blank("name", "Table’s name"),
    rowHead: blank("text", "What its rows are"),
    first: blank("figure", "First row’s number"),
    nearest: either("Past either end", "there is no answer", "the nearest row serves"),
  },
  grid: "numbers",
};

export const WORD_TABLE: Form = {
  noun: "table",
  lines: [
    [
      "{label} is rolled with {dice}",
      { offer: "A name for its roll, with real dice", says: ", asked for as {roll}", adds: { roll: "mishap" } },
    ],
    [HINT],
  ],
  blanks: {
    ...COMMON_BLANKS,
    label: blank("name", "Table’s name"),
    dice: formula("Table’s dice"),
    roll: blank("word", "Roll’s name"),
  },
  grid: "words",
};

export const EVERY_SPELL: Form = {
  noun: "rule",
  lines: [
    [
      {
        offer: "The level that spells work at",
        says: "A spell works as if cast at level {castingLevel}",
        adds: { castingLevel: "level" },
      },
    ],
    [{ offer: "A note beside each spell", says: "Beside each spell, show {note}", adds: { note: "" } }],
  ],
  blanks: { castingLevel: formula("Casting level"), note: blank("text", "Note beside each spell") },
};

export const ABOUT: Form = {
  noun: "rule",
  lines: [
    [{ offer: "A summary for players", says: "In short: {summary}", adds: { summary: "" } }],
    [{ offer: "Its author", says: "By {author}", adds: { author: "" } }],
    [{ offer: "Credit for its source", says: "Credit: {credit}", adds: { credit: "" } }],
  ],
  blanks: { summary: blank("text", "Summary"), author: blank("text", "Author"), credit: blank("text", "Credit") },
};
