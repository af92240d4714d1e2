import type { Option } from "../../engine/rulebook/options";

function offByDefault(name: string, rule: string, label: string, hint: string): Option<boolean> {
  return { name, label, hint, rule, default: false };
}

export const ANY_LEVEL: Option<boolean> = offByDefault(
  "anyLevel",
  "SP1",
  "Any spell that a wizard can pay for",
  "The wizard's level no longer limits a spell's. Intelligence still does.",
);

export const MANA_ZONE: Option<"low" | "normal" | "high"> = {
  name: "manaZone",
  label: "Mana in this place",
  hint: "Change it as the party travels.",
  rule: "SP2",
  default: "normal",
  choices: [
    { value: "low", label: "Low: spells cost double" },
    { value: "normal", label: "Normal" },
    { value: "high", label: "High: spells cost half" },
  ],
};

export const INTERRUPT_COST: Option<"all" | "one" | "none"> = {
  name: "interruptCost",
  label: "An interrupted spell loses",
  hint: "Cancelling after the focus loses the same.",
  rule: "SP4",
  default: "all",
  choices: [
    { value: "all", label: "All of its cost" },
    { value: "one", label: "One point" },
    { value: "none", label: "Nothing" },
  ],
};

export const UNSPENT_LAPSES: Option<boolean> = offByDefault(
  "unspentLapses",
  "SP6",
  "Unspent mana lapses in sleep",
  "The day's first renewal replaces what was left, even when it is less.",
);

export const SECOND_SLEEP: Option<boolean> = offByDefault(
  "secondSleep",
  "SP7",
  "A second try at dreaming",
  "A wizard who woke too early for a full renewal may go back to sleep and roll once more.",
);

export const WISDOM_CHECK: Option<boolean> = offByDefault(
  "wisdomCheck",
  "SP8",
  "A Wisdom check for every spell",
  "Wizards have more mana, but a spell may need several tries, or go wild.",
);

export const NEGATIVE_MANA: Option<boolean> = offByDefault(
  "negativeMana",
  "SP9",
  "Casting below 0 mana",
  "Once in 24 hours a wizard may push into debt, and risk the backlash.",
);

export const WITCHING_HOUR: Option<"off" | "half" | "full"> = {
  name: "witchingHour",
  label: "The witching hour",
  hint: "Extra mana from midnight until 01:00.",
  rule: "SP10",
  default: "off",
  choices: [
    { value: "off", label: "Gives nothing" },
    { value: "half", label: "Gives half the wizard's level" },
    { value: "full", label: "Gives the wizard's level" },
  ],
};

export const BLOOD_INK: Option<boolean> = offByDefault(
  "bloodInk",
  "SP11",
  "Spells are written in blood",
  "A new spell costs a hit point a level, and may fade when its writer dies.",
);

export const OPTIONS: Option[] = [
  ANY_LEVEL,
  MANA_ZONE,
  INTERRUPT_COST,
  UNSPENT_LAPSES,
  SECOND_SLEEP,
  WISDOM_CHECK,
  NEGATIVE_MANA,
  WITCHING_HOUR,
  BLOOD_INK,
];
