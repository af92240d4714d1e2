import { capitalised, type Field, type Item, LIMITS, type NewItem, type Refused, refuse } from "@dweomer/events";
import type { TableRules } from "../rulebook/table-rules";
import { present } from "../state/present";
import { counted } from "../text/words";
import type { Caster } from "./caster";
import type { Attempt, CastingRules } from "./casting-rules";
import type { ItemType } from "./deeds";

const SPELL: Field = { kind: "spell", path: ["spell"], label: "Spell" };

function chargesField(value: number): Field {
  return { kind: "number", path: ["charges"], label: "Charges", min: 1, max: LIMITS.amount, value };
}

export function makeSpellItem(
  { id, type, name, spell, level, kind, author, charges = 1 }: NewItem,
  rules: TableRules,
): Item | Refused {
  if (!spell) return refuse("invalid", `A ${type} needs a spell.`);
  const listed = rules.lookUp(spell);
  const spellLevel = level ?? listed?.level;
  if (spellLevel === undefined)
    return refuse("unknown-spell", `"${spell}" is not in the catalogue, so it needs a level.`);
  const figures = { name: listed?.name ?? spell, level: spellLevel, schools: listed?.schools };
  return { id, type, name: name ?? `${capitalised(type)} of ${figures.name}`, spell: figures, kind, author, charges };
}

function chargesLeft({ charges = 0 }: Item): string {
  return counted(charges, "charge");
}

export const SPELL_ITEM_TYPES: ItemType[] = [
  { type: "scroll", label: "a scroll", fields: [SPELL, chargesField(1)], make: makeSpellItem, summary: chargesLeft },
  { type: "wand", label: "a wand", fields: [SPELL, chargesField(10)], make: makeSpellItem, summary: chargesLeft },
];

/** The item that a casting draws on. Losing it ends the casting, so it is there for as long as the casting is. */
export function itemOf(caster: Caster, { scroll }: Attempt): Item {
  return present(
    caster.items.find((item) => item.id === scroll),
    "item to cast from",
  );
}

/** C15: a scroll or wand spends a charge at the release, and no pool. A scroll crumbles with its last. */
export const CHARGED_CASTING: CastingRules = {
  offer(caster, attempt) {
    const { name, charges } = itemOf(caster, attempt);
    return {
      price: {},
      steps: [{ text: "It spends one charge and no pool", rule: "C15" }],
      phases: { activate: {}, focus: {}, release: {} },
      barred: charges ? undefined : refuse("cannot-afford", `${name} has no charges left.`),
    };
  },
  release(actor, attempt) {
    const { id: item, type, charges = 0 } = itemOf(actor, attempt);
    if (type === "scroll" && charges <= 1) actor.loseItem(item, "used up");
    else actor.chargeItem(item, Math.max(0, charges - 1));
    return { outcome: "released" };
  },
};
