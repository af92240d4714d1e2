import type { BAR_CODES, CostTime, Loss } from "@dweomer/events/system-file/terms";
import { AT_LEVEL, COMMON_BLANKS, FOR_CLASSES, HINT, ONLY_IF, span, store } from "./common";
import { blank, type Clause, choice, either, type Form, formula, type Spot } from "./form";

// What spells and deeds cost, and what stops them.

const LENIENT: Clause = { offer: "Having too little is no bar", says: ", or all there is", adds: { lenient: true } };
const PRICE_BLANKS = { ...COMMON_BLANKS, amount: formula("Cost"), what: store("Paid in") };

export const COST: Form = {
  noun: "cost",
  lines: [["A spell costs {amount} {what}", AT_LEVEL, LENIENT, ", paid {at}", ONLY_IF]],
  blanks: {
    ...PRICE_BLANKS,
    at: choice<CostTime>("When it is paid", {
      activate: "on activating",
      focus: "at the focus",
      release: "at the release",
      success: "only if it works",
      upkeep: "each round it runs",
    }),
  },
};

export const DEED_COST: Form = {
  noun: "cost",
  lines: [["It costs {amount} {what}", AT_LEVEL, LENIENT, ONLY_IF]],
  blanks: PRICE_BLANKS,
};

const LOSS_WORDS: Record<Loss, string> = { nothing: "nothing", paid: "all that was paid", price: "the whole price" };

function paysEarly({ file }: Spot): boolean {
  return file.costs.some(({ at }) => at === "activate" || at === "focus");
}

const INTERRUPTED = "An interrupted caster loses {interruptLoses}";

export const LOSSES: Form = {
  noun: "rule",
  lines: [
    [
      { says: INTERRUPTED, fits: (spot) => paysEarly(spot) && !spot.part.interruptLoses },
      { offer: "What an interruption loses", says: INTERRUPTED, adds: { interruptLoses: "paid" } },
    ],
    [{ offer: "What cancelling loses", says: "One who cancels loses {cancelLoses}", adds: { cancelLoses: "paid" } }],
  ],
  blanks: {
    interruptLoses: choice("Lost to an interruption", LOSS_WORDS, "paid"),
    cancelLoses: choice("Lost by cancelling", LOSS_WORDS, "paid"),
  },
};

const REASON: Clause = { offer: "What kind of refusal it is", says: ", as {code}", adds: { code: "cannot-afford" } };
const BAR_BLANKS = {
  when: formula("Barred while"),
  say: blank("text", "What the caster is told"),
  code: choice<(typeof BAR_CODES)[number]>("Kind of refusal", {
    barred: "barred",
    "cannot-afford": "too dear",
    "too-high": "too high",
    "not-rested": "not rested",
    "not-prepared": "not prepared",
    "no-slot": "no slot",
  }),
};

export const BAR: Form = {
  noun: "limit",
  lines: [["A spell {push} while {when}", REASON], ["The caster is told {say}"]],
  blanks: { ...BAR_BLANKS, push: either("How firm it is", "cannot be cast", "needs a push") },
};

export const DEED_BAR: Form = {
  noun: "limit",
  lines: [["It cannot be done while {when}", REASON], ["The caster is told {say}"]],
  blanks: BAR_BLANKS,
};

export const DEED: Form = {
  noun: "deed",
  lines: [
    [
      "{dmOnly} can {label}",
      { offer: "It is done for one spell", says: " for one of their spells", adds: { forSpell: true } },
      {
        offer: "It takes time",
        says: ", which takes {takes.amount} {takes.unit}",
        adds: { takes: { amount: "1", unit: "hours" } },
      },
    ],
    [{ offer: "Only so many times a day", says: "Between full nights, its uses are {uses}", adds: { uses: "1" } }],
    [FOR_CLASSES],
    [HINT],
  ],
  blanks: {
    ...COMMON_BLANKS,
    ...span("takes"),
    label: blank("name", "Deed’s name"),
    uses: formula("Uses"),
    dmOnly: either("Who does it", "A caster", "Only the DM"),
  },
  lists: ["choices", "bars", "costs", "steps"],
};
