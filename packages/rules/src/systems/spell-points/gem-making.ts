import { capitalised, dayOf, type Form, HOUR, isRefused, LIMITS, parse, type Refused, refuse } from "@dweomer/events";
import { z } from "zod";
import { NAME } from "../../engine/system/caster";
import type { StudyRules } from "../../engine/system/deeds";
import { counted } from "../../engine/text/words";
import { type ActingWizard, GEM_SIZES, type GemSize, type Memory, type Noted, type Wizard } from "./memory";
import { manaInHand, spendMana } from "./pools";
import { feebleMinded } from "./spans";
import { GEMS } from "./tables";
import { GEM } from "./vessels";

const gemOrder = z.strictObject({ size: z.enum(GEM_SIZES) });

function recipeOf(wizard: Wizard, size: GemSize): Record<"capacity" | "days" | "mana" | "coins" | "hours", number> {
  const cell = (column: number): number => wizard.number(GEMS, GEM_SIZES.indexOf(size) + 1, column);
  return { capacity: cell(0), days: cell(1), mana: cell(2), coins: cell(3), hours: cell(4) };
}

function cannotWorkToday(wizard: Wizard, mana: number): Refused | undefined {
  const { memory, clock } = wizard;
  if (memory.gemDay === dayOf(clock)) return refuse("too-long", `${NAME} has done today's work on a gem.`);
  const held = manaInHand(wizard);
  return held < mana ? refuse("cannot-afford", `A day's work takes ${mana} mana, and ${NAME} has ${held}.`) : undefined;
}

/** The coins go at the start of the first day, and the mana at the start of each. */
function beginDay(wizard: ActingWizard, size: GemSize): Refused | undefined {
  const { mana, coins } = recipeOf(wizard, size);
  const work = wizard.memory.gems[size];
  const refused =
    wizard.overrule(cannotWorkToday(wizard, mana)) ?? (work ? undefined : wizard.payCoins(coins, "for a gem"));
  if (refused) return refused;
  spendMana(wizard, mana, "a day's work on a gem");
  wizard.note({ type: "gem-day-begun", day: dayOf(wizard.clock) });
  wizard.note({ type: "gem-worked", size, work: { days: work?.days ?? 0, seconds: 0 } });
  return undefined;
}

function finishGem(wizard: ActingWizard, size: GemSize): void {
  const taken = new Set(wizard.items.map(({ id }) => id));
  let serial = 1;
  while (taken.has(`gem-${serial}`)) serial += 1;
  const traits = { capacity: recipeOf(wizard, size).capacity };
  const item = { id: `gem-${serial}`, type: GEM.type, name: `${capitalised(size)} mana gem`, charges: 0, traits };
  wizard.note({ type: "gem-worked", size }, { told: ["finishes the work"] });
  wizard.gainItem(item);
}

/** SP13: a gem takes a study on each of many days, so that its maker can dream between them. */
export const makeGem: StudyRules<Memory, Noted> = {
  plan(wizard, { values = {} }) {
    const order = parse(gemOrder, values);
    if (isRefused(order)) return order;
    if (wizard.items.length >= LIMITS.itemsPerCharacter) {
      return refuse("too-large", `${NAME} has no room for another item.`);
    }
    const { size } = order;
    const done = wizard.memory.gems[size]?.seconds;
    const refused = wizard.overrule(feebleMinded(wizard)) ?? (done === undefined ? beginDay(wizard, size) : undefined);
    const seconds = Math.max(0, recipeOf(wizard, size).hours * HOUR - (done ?? 0));
    return refused ?? { seconds, doing: [`work on a ${size} mana gem`], subject: { size } };
  },
  end(wizard, { subject }, secondsSat, finished) {
    const { size } = gemOrder.parse(subject);
    const { days = 0, seconds = 0 } = wizard.memory.gems[size] ?? {};
    const needed = recipeOf(wizard, size).days;
    if (!finished) wizard.note({ type: "gem-worked", size, work: { days, seconds: seconds + secondsSat } });
    else if (days + 1 >= needed) finishGem(wizard, size);
    else {
      const told = [`has done ${days + 1} of ${needed} days on a ${size} mana gem`];
      wizard.note({ type: "gem-worked", size, work: { days: days + 1 } }, { told });
    }
  },
  unfinished: ({ memory }, { values }) =>
    GEM_SIZES.some((size) => size === values?.size && memory.gems[size] !== undefined),
};

export function gemMakingForm(wizard: Wizard): Form {
  const choices = GEM_SIZES.map((size) => {
    const { capacity, days, mana, coins } = recipeOf(wizard, size);
    const work = wizard.memory.gems[size];
    const terms = work ? `${work.days} of ${days} days done` : `${counted(coins, "coin")} and ${counted(days, "day")}`;
    return { value: size, label: `Stores ${capacity}: ${terms}, at ${mana} mana a day` };
  });
  const value = GEM_SIZES.find((size) => wizard.memory.gems[size]) ?? "small";
  return {
    id: "make-gem",
    group: "study",
    title: "Work on a mana gem",
    hint: "Once a day. The days need not be in a row.",
    submit: "Begin",
    itemType: GEM_SIZES.some((size) => wizard.memory.gems[size]) ? undefined : "mana-gem",
    command: { type: "study", kind: "make-gem" },
    fields: [{ kind: "choice", path: ["values", "size"], label: "Gem", choices, value }],
  };
}
