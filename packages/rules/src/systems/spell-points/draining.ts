import { type Field, type Form, isRefused, LIMITS, parse, refuse } from "@dweomer/events";
import { z } from "zod";
import type { Scene } from "../../scene";
import type { Character } from "../../state";
import type { Action } from "../../system";
import { actionForm } from "./forms";
import { type ActingWizard, type Memory, type Noted, type Wizard, wizardIn } from "./memory";
import { drainMana, manaInHand } from "./pools";
import { saves } from "./rolls";
import { AMOUNTS } from "./tables";

export const SYSTEM_ID = "spell-points";

/** A command can give no more faces than this for one roll. */
const MOST_BURST_DICE = 1_000;

export function isSpellPointWizard(character: Character): boolean {
  return character.casters.wizard?.system === SYSTEM_ID;
}

function canBeDrained(character: Character | undefined): boolean {
  return character !== undefined && isSpellPointWizard(character) && character.phase !== "dead";
}

export function livingWizard(scene: Scene, id: string): ActingWizard | undefined {
  return canBeDrained(scene.game.characters[id]) ? wizardIn(scene, id) : undefined;
}

/** Returns how much there was to take. */
export function drain(wizard: ActingWizard, wanted: number, by: string): number {
  wizard.note({ type: "remarked" }, { told: [`is drained by ${by}`] });
  return drainMana(wizard, wanted, "drained");
}

const drainOrder = z.object({ amount: z.int().min(1).optional() }).catchall(z.union([z.string(), z.literal(false)]));

/** SP13: every value but `amount` is the id of one more wizard, or false for one who is spared. */
export const drainSeveral: Action<Memory, Noted> = {
  dmOnly: true,
  anyTime: true,
  perform(wizard, { values = {} }) {
    const order = parse(drainOrder, values);
    if (isRefused(order)) return order;
    const others = Object.values(values).filter((value) => typeof value === "string");
    for (const id of new Set([wizard.id, ...others])) {
      const victim = livingWizard(wizard.scene, id);
      if (!victim) return refuse("invalid", `"${id}" is not a living wizard with spell points.`);
      drain(victim, order.amount ?? Infinity, "something nearby");
    }
    return undefined;
  },
};

/** SP13: it takes everything unless the wizard saves, and then bursts. */
export const touchVampireGem: Action<Memory, Noted> = {
  dmOnly: true,
  anyTime: true,
  perform(wizard) {
    if (!canBeDrained(wizard.character)) return refuse("busy", `${wizard.name} is dead.`);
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

export function drainingForms(wizard: Wizard): Form[] {
  const others = Object.values(wizard.game.characters).filter((each) => each.id !== wizard.id && canBeDrained(each));
  const fields: Field[] = [
    {
      kind: "number",
      path: ["values", "amount"],
      label: "Mana from each",
      hint: "Left empty, all of it.",
      min: 1,
      max: LIMITS.amount,
      optional: true,
    },
    ...others.map(
      ({ id, name }, index): Field => ({
        kind: "choice",
        path: ["values", `also-${index + 1}`],
        label: name,
        choices: [
          { value: false, label: "Spared" },
          { value: id, label: "Drained too" },
        ],
        value: false,
      }),
    ),
  ];
  return [
    actionForm("overrule", "drain", {
      title: "Drain mana",
      hint: "From this wizard and any others in reach. There is no save.",
      submit: "Drain",
      fields,
    }),
    actionForm("overrule", "touch-vampire-gem", {
      title: "Spring a vampire gem",
      hint: "It takes all of this wizard's mana unless they save, and then bursts.",
      submit: "Roll the save",
    }),
  ];
}
