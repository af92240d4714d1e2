import type { SystemFile, WrittenStep } from "@dweomer/events";
import { type LockScope, SYSTEM_LIMITS } from "@dweomer/events/system-file/terms";
import { capitalised } from "@dweomer/events/words";
import { vocabularyAt } from "@dweomer/rules/systems/written/vocabulary";
import { freeWord, storedKeys, unused, wordOf } from "../draft/names";
import { inserted, type Part, type Path, partsAt } from "../draft/paths";
import { ownStores, withFittingLevel } from "./common";
import { usualOutcomes } from "./outcomes";
import { USUAL_ROLL } from "./steps";

/** Something that a + can add to a list. It starts as a rule that works, to be changed. */
export interface Addition {
  offer: string;
  /** `path` is where it will go. */
  make(file: SystemFile, path: Path): Part;
  /** It refers to one of these, so a first one is added with it. */
  needs?: "pools" | "wordTables";
}

function named(file: SystemFile, path: Path, wanted: string): Part {
  const name = freeWord(file, path, unused(wordOf(wanted), new Set(storedKeys(file)), "_"));
  return { name, label: wanted + name.slice(wanted.length).replaceAll("_", " ") };
}

function freeName(file: SystemFile, path: Path, wanted: string, joint: string): string {
  return unused(wanted, new Set(partsAt(file, path.slice(0, -1)).map(({ name }) => name)), joint);
}

function mainStore(file: SystemFile): string {
  return String(ownStores({ file })[0]?.name ?? "hp");
}

/** A formula that holds once the first pool has no more to give. */
function usedUp({ pools }: SystemFile): string {
  const { name = "hp", rises } = pools.find(({ perLevel }) => !perLevel) ?? {};
  return rises ? `${name} >= ${name}.max` : `${name} = 0`;
}

/** The first of the usual outcomes that is not there yet. */
function newCase(file: SystemFile, path: Path): Part {
  const taken = partsAt(file, path.slice(0, -1)).map(({ when }) => when);
  const usual = usualOutcomes(file, path).find(({ value, words }) => !taken.includes(value) && words !== "a success");
  return {
    when: usual?.value ?? "",
    steps:
      usual?.ending && String(usual.value).startsWith(`${USUAL_ROLL}.`) && path[0] === "release"
        ? [{ do: usual.ending }]
        : [],
  };
}

function newRoll(file: SystemFile, path: Path): Part {
  const name = freeWord(file, path, path[0] === "release" ? USUAL_ROLL : "roll");
  return {
    do: "roll",
    name,
    ...(name === USUAL_ROLL ? { dice: "d20 + level", against: "10 + spell.level" } : { dice: "d6" }),
  };
}

/** The spell at hand, where there is one. */
function spellsAt(file: SystemFile, path: Path): LockScope {
  return vocabularyAt(inserted(file, path, { do: "kill" }), path).has("spell.name") ? "spell" : "all";
}

function change(kind: string, offer: string): Addition {
  return { offer, make: (file) => ({ do: kind, what: mainStore(file), amount: "1" }) };
}

function plain(offer: string, part: Part): Addition {
  return { offer, make: () => part };
}

export const NEW_STEPS: Record<WrittenStep["do"], Addition> = {
  fails: plain("The spell fails", { do: "fails" }),
  works: plain("The spell works", { do: "works" }),
  gain: change("gain", "Gain an amount"),
  lose: change("lose", "Lose an amount"),
  set: change("set", "Set an amount"),
  reset: { offer: "Refill or reset", needs: "pools", make: (file) => ({ do: "reset", what: mainStore(file) }) },
  lock: {
    offer: "Lose a spell for a time",
    make: (file, path) => ({ do: "lock", what: spellsAt(file, path), until: "night" }),
  },
  unlock: { offer: "Give a lost spell back", make: (file, path) => ({ do: "unlock", what: spellsAt(file, path) }) },
  table: {
    offer: "Roll on a table",
    needs: "wordTables",
    make: (file) => ({ do: "table", table: file.wordTables[0]?.name }),
  },
  roll: { offer: "Roll dice", make: newRoll },
  say: plain("Say something in the log", { do: "say", text: "" }),
  effect: plain("Start an effect", { do: "effect", name: "Dazed", lasts: { amount: "1d4", unit: "rounds" } }),
  "knock-out": plain("Knock the caster out", { do: "knock-out", lasts: { amount: "1", unit: "turns" } }),
  kill: plain("Kill the caster", { do: "kill" }),
  branch: {
    offer: "If… otherwise…",
    make: (file, path) => ({ do: "branch", cases: [newCase(file, [...path, "cases", 0]), { steps: [] }] }),
  },
  each: plain("For each spell or level", { do: "each", of: "spell", steps: [] }),
};

/** The outcomes that nearly every roll has. */
export const FIRST_OUTCOMES: Addition = {
  offer: "An outcome",
  make: (file, path) => ({
    do: "branch",
    cases: [newCase(file, [...path, "cases", 0]), { steps: [{ do: "works" }] }],
  }),
};

const PARTS: Record<string, Addition[]> = {
  classes: [
    {
      offer: "A class",
      make: (file, path) => ({
        ...file.classes.at(-1),
        name: freeName(file, path, "priest", " "),
        list: "priest",
        knows: "list",
        highestLevel: file.classes.at(-1)?.highestLevel ?? "9",
      }),
    },
  ],
  pools: [{ offer: "A pool", make: (file, path) => ({ ...named(file, path, "Mana"), max: "3 * level" }) }],
  counters: [{ offer: "A counter", make: (file, path) => ({ ...named(file, path, "Tally"), per: "caster" }) }],
  choices: [
    {
      offer: "A number that the caster picks",
      make: (file, path) => ({ kind: "number", ...named(file, path, "Extra"), min: "0", max: "level" }),
    },
    { offer: "A switch for the caster", make: (file, path) => ({ kind: "switch", ...named(file, path, "Ritual") }) },
  ],
  costs: [
    {
      offer: "A cost",
      make: (file, [top]) => ({
        what: mainStore(file),
        ...(top === "costs" ? { amount: "spell.level", at: "release" } : { amount: "1" }),
      }),
    },
  ],
  bars: [plain("A limit", { when: "", say: "{caster} cannot do that now." })],
  cases: [{ offer: "An outcome", make: newCase }],
  triggers: [
    {
      offer: "Something that happens with time",
      make: (file) => {
        const isFirst = !file.triggers.some(({ on }) => on === "night");
        const steps = file.pools.map(({ name, rises, perLevel }) =>
          isFirst
            ? { do: "reset", what: name }
            : { do: rises ? "lose" : "gain", what: name, amount: "1", ...(perLevel && { level: "1" }) },
        );
        return { on: isFirst ? "night" : "hour-asleep", steps: steps.slice(0, 1) };
      },
    },
  ],
  deeds: [
    {
      offer: "A deed, such as meditating",
      make(file, path) {
        const name = freeName(file, path, "meditate", "-");
        return { name, label: capitalised(name.replace("-", " ")), choices: [], bars: [], costs: [], steps: [] };
      },
    },
  ],
  conditions: [
    {
      offer: "A condition",
      make: (file, path) => ({
        name: freeName(file, path, "Drained", " "),
        while: usedUp(file),
      }),
    },
  ],
  readouts: [plain("A line on the caster’s card", { text: "" })],
  numbers: [
    { offer: "A named number", make: (file, path) => ({ ...named(file, path, "Bonus"), formula: "mod(int)" }) },
  ],
  options: [
    { offer: "A switch for the DM", make: (file, path) => ({ ...named(file, path, "Gritty"), default: false }) },
    { offer: "A number that the DM sets", make: (file, path) => ({ ...named(file, path, "Difficulty"), default: 10 }) },
  ],
  tables: [
    {
      offer: "A table of numbers",
      make: (file, path) => ({
        ...named(file, path, "Figures"),
        rowHead: "Level",
        rows: [[1], [2], [3]],
        nearest: true,
      }),
    },
  ],
  wordTables: [
    {
      offer: "A table of words",
      make: (file, path) => ({
        ...named(file, path, "Mishaps"),
        dice: "d2",
        rows: [{ text: "Sparks fly." }, { text: "Smoke pours out." }],
      }),
    },
  ],
};

export function isStepList(list: Path): boolean {
  return list.at(-1) === "steps" || list.at(-1) === "release";
}

/** What can be added to the list at that path. */
export function additionsAt(list: Path): Addition[] {
  if (!isStepList(list)) return PARTS[String(list.at(-1))] ?? [];
  const { works, fails, branch, each } = NEW_STEPS;
  const depth = list.filter((key) => key === "steps").length - (list[0] === "release" ? 0 : 1);
  const barred = [
    ...(list[0] === "release" ? [] : [works, fails]),
    ...(depth < SYSTEM_LIMITS.depth ? [] : [branch, each]),
  ];
  return Object.values(NEW_STEPS).filter((addition) => !barred.includes(addition));
}

/** Where a new part goes: at the end, but ahead of the broad outcomes, which would leave it no chance. */
export function endOf(file: SystemFile, list: Path): Path {
  const parts = partsAt(file, list);
  const isBroad = ({ when }: Part): boolean => when === undefined || /^\w+\.(failure|success)$/.test(String(when));
  const broad = list.at(-1) === "cases" ? parts.findIndex(isBroad) : -1;
  return [...list, broad < 0 ? parts.length : broad];
}

export function withAdded(file: SystemFile, path: Path, { make, needs }: Addition): SystemFile {
  const present = needs === "pools" ? ownStores({ file }) : file.wordTables;
  const [needed] = needs && present.length === 0 ? additionsAt([needs]) : [];
  const ready = needs && needed ? withAdded(file, [needs, 0], needed) : file;
  return withFittingLevel(inserted(ready, path, make(ready, path)), path);
}
