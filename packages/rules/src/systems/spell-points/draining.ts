import { type Field, isRefused, LIMITS, parse, refuse } from "@dweomer/events";
import { z } from "zod";
import type { Answer, Target } from "../../engine/system/actor";
import { NAME } from "../../engine/system/caster";
import type { Action, SystemForm } from "../../engine/system/deeds";
import { actionForm } from "./forms";
import type { ActingWizard, Memory, Noted } from "./memory";
import { drainMana, manaInHand } from "./pools";
import { saves } from "./rolls";
import { AMOUNTS } from "./tables";

/** A command can give no more faces than this for one roll. */
const MOST_BURST_DICE = 1_000;

/** Does something to a target, if it is a living wizard with spell points. */
export function reachWizard<Result extends Answer>(
  wizard: ActingWizard,
  target: Target,
  deed: (other: ActingWizard) => Result,
): Result | undefined {
  return wizard.reach(target, ({ fellow, isDead }) => (fellow && !isDead ? deed(fellow) : undefined));
}

/** Returns how much there was to take. */
export function drain(wizard: ActingWizard, wanted: number, by: string): number {
  wizard.note({ type: "remarked" }, { told: [`is drained by ${by}`] });
  return drainMana(wizard, wanted, "drained");
}

const drainOrder = z.object({ amount: z.int().min(1).optional() }).catchall(z.literal(false));

/** SP13: drains this wizard, and each of the `others` whom the DM has picked. */
export const drainSeveral: Action<Memory, Noted> = {
  dmOnly: true,
  anyTime: true,
  takesOthers: true,
  perform(wizard, { values = {}, others }) {
    const order = parse(drainOrder, values);
    if (isRefused(order)) return order;
    const drainOne = (victim: ActingWizard): number => drain(victim, order.amount ?? Infinity, "something nearby");
    const unfit = refuse("invalid", "Only a living wizard with spell points can be drained.");
    if (wizard.is("dead")) return unfit;
    drainOne(wizard);
    for (const other of others) if (!other.isSelf && reachWizard(wizard, other, drainOne) === undefined) return unfit;
    return undefined;
  },
};

/** SP13: it takes everything unless the wizard saves, and then bursts. */
export const touchVampireGem: Action<Memory, Noted> = {
  dmOnly: true,
  anyTime: true,
  perform(wizard) {
    if (wizard.is("dead")) return refuse("busy", `${NAME} is dead.`);
    if (manaInHand(wizard) > MOST_BURST_DICE) {
      return refuse("too-large", `A vampire gem bursts for at most ${MOST_BURST_DICE} dice.`);
    }
    if (saves(wizard)) {
      wizard.note({ type: "remarked" }, { told: ["resists a vampire gem"] });
      return undefined;
    }
    const taken = drain(wizard, Infinity, "a vampire gem");
    if (taken === 0) return undefined;
    const burst = wizard.dice.sum("burst", "The gem bursts", taken, wizard.number(AMOUNTS, 1, 1));
    if (saves(wizard)) wizard.hurt(Math.floor(burst / 2), `half of the gem's burst of ${burst}`);
    else wizard.hurt(burst, "the gem's burst");
    return undefined;
  },
};

const AMOUNT: Field = {
  kind: "number",
  path: ["values", "amount"],
  label: "Mana from each",
  hint: "Left empty, all of it.",
  min: 1,
  max: LIMITS.amount,
  optional: true,
};

export const DRAINING_FORMS: SystemForm[] = [
  {
    ...actionForm("overrule", "drain", {
      title: "Drain mana",
      hint: "From this wizard and any others in reach. There is no save.",
      submit: "Drain",
      fields: [AMOUNT],
    }),
    others: { no: "Spared", yes: "Drained too" },
  },
  {
    ...actionForm("overrule", "touch-vampire-gem", {
      title: "Spring a vampire gem",
      hint: "It takes all of this wizard's mana unless they save, and then bursts.",
      submit: "Roll the save",
    }),
    itemType: "mana-gem",
  },
];
