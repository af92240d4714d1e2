import { type Field, type Form, type Item, isRefused, parse, type Refused, refuse } from "@dweomer/events";
import { z } from "zod";
import { NAME } from "../../engine/system/caster";
import type { Action, ItemType } from "../../engine/system/deeds";
import { carried, itemMeant } from "./belongings";
import { actionForm, itemField } from "./forms";
import type { ActingWizard, Memory, Noted, Wizard } from "./memory";
import { manaInHand, spendMana } from "./pools";
import { cannotGainMana, feebleMinded } from "./spans";
import { AMOUNTS } from "./tables";

const MOST_STORED = 1_000;

export const POTION: ItemType = {
  type: "mana-potion",
  label: "a mana potion",
  fields: [],
  make: ({ id, type, name = "Mana potion" }) => ({ id, type, name }),
};

function capacityOf({ traits }: Item): number {
  return Number(traits?.capacity);
}

function storedIn({ charges = 0 }: Item): number {
  return charges;
}

function gemSummary(gem: Item): string {
  return `${storedIn(gem)} of ${capacityOf(gem)} mana`;
}

const gemTraits = z.strictObject({ capacity: z.int().min(1).max(MOST_STORED) });

export const GEM: ItemType = {
  type: "mana-gem",
  label: "a mana gem",
  fields: [
    { kind: "number", path: ["traits", "capacity"], label: "Mana it can store", min: 1, max: MOST_STORED, value: 1 },
    { kind: "number", path: ["charges"], label: "Mana in it", min: 0, max: MOST_STORED, value: 0 },
  ],
  make({ id, type, name = "Mana gem", charges = 0, traits: asked = {} }) {
    const traits = parse(gemTraits, asked);
    if (isRefused(traits)) return traits;
    if (charges > traits.capacity) return refuse("invalid", `That gem stores at most ${traits.capacity} mana.`);
    return { id, type, name, charges, traits };
  },
  summary: gemSummary,
};

function noRoomForMana(wizard: Wizard): Refused | undefined {
  const { now, max } = wizard.pool("mana");
  return now < max ? cannotGainMana(wizard) : refuse("invalid", `${NAME}'s mana is full.`);
}

/** SP13: a potion restores 1d4. */
export const drinkPotion: Action<Memory, Noted> = {
  perform(wizard, { values }) {
    const potion = itemMeant(wizard, POTION, values);
    if (isRefused(potion)) return potion;
    const refused = wizard.overrule(noRoomForMana(wizard));
    if (refused) return refused;
    wizard.loseItem(potion.id, "drunk");
    wizard.restore("mana", wizard.dice.sum("potion", "Mana potion", 1, wizard.number(AMOUNTS, 1, 0)), "a potion");
    return undefined;
  },
};

const gemOrder = z.strictObject({ item: z.string(), amount: z.int().min(1).optional() });

/** `move` is offered at most the amount asked for, and returns the change to what the gem stores. */
function gemAction(move: (wizard: ActingWizard, gem: Item, most: number) => number | Refused): Action<Memory, Noted> {
  return {
    perform(wizard, { values = {} }) {
      const order = parse(gemOrder, values);
      if (isRefused(order)) return order;
      const gem = wizard.overrule(feebleMinded(wizard)) ?? itemMeant(wizard, GEM, values);
      if (isRefused(gem)) return gem;
      const change = move(wizard, gem, order.amount ?? Infinity);
      if (isRefused(change)) return change;
      const told = [change > 0 ? "fills " : "draws on ", { spell: gem.name }];
      wizard.note({ type: "remarked" }, { told });
      wizard.chargeItem(gem.id, storedIn(gem) + change);
      return undefined;
    },
  };
}

export const fillGem: Action<Memory, Noted> = gemAction((wizard, gem, most) => {
  const room = capacityOf(gem) - storedIn(gem);
  if (room === 0) return refuse("invalid", `${gem.name} is full.`);
  if (manaInHand(wizard) === 0) return refuse("cannot-afford", `${NAME} has no mana to store.`);
  return spendMana(wizard, Math.min(most, room), "into a gem");
});

export const drawOnGem: Action<Memory, Noted> = gemAction((wizard, gem, most) => {
  if (storedIn(gem) === 0) return refuse("cannot-afford", `${gem.name} is empty.`);
  return wizard.overrule(noRoomForMana(wizard)) ?? -wizard.restore("mana", Math.min(most, storedIn(gem)), "from a gem");
});

const AMOUNT: Field = {
  kind: "number",
  path: ["values", "amount"],
  label: "Mana",
  hint: "Left empty, as much as will go.",
  min: 1,
  max: MOST_STORED,
  optional: true,
};

function gemForms(action: string, title: string, submit: string, gems: Item[]): Form[] {
  const fields = [itemField("Gem", gems, (gem) => `${gem.name} (${gemSummary(gem)})`), AMOUNT];
  return gems.length > 0 ? [actionForm("items", action, { title, submit, fields })] : [];
}

export function vesselForms(wizard: Wizard): Form[] {
  const [potions, gems] = [carried(wizard, POTION), carried(wizard, GEM)];
  const drink = actionForm("items", "drink-potion", {
    title: "Drink a mana potion",
    hint: `It restores 1d${wizard.number(AMOUNTS, 1, 0)} mana.`,
    submit: "Drink",
    fields: [itemField("Potion", potions)],
  });
  const charged = gems.filter((gem) => storedIn(gem) > 0);
  const roomy = gems.filter((gem) => storedIn(gem) < capacityOf(gem));
  return [
    ...(potions.length > 0 ? [drink] : []),
    ...gemForms("draw-on-gem", "Draw mana from a gem", "Draw", charged),
    ...gemForms("fill-gem", "Fill a gem", "Fill", roomy),
  ];
}
