import {
  capitalised,
  type Field,
  type Item,
  isRefused,
  listed,
  type NewItem,
  nextTimeOfDay,
  type Refused,
  refuse,
  SELF,
  type SpellFigures,
} from "@dweomer/events";
import type { TableRules } from "../../engine/rulebook/table-rules";
import { tooHigh } from "../../engine/system/access";
import type { Due, ItemType } from "../../engine/system/deeds";
import { makeSpellItem } from "../../engine/system/spell-items";
import { counted } from "../../engine/text/words";
import type { ActingAdept, Adept } from "./memory";
import { callingOf } from "./pools";

export type Scroll = Item & { spell: SpellFigures };

const KINDS = { general: "General, for anyone", arcane: "Arcane, for wizards", mystical: "Mystical, for mystics" };
export const MOST_CHARGES = 100;

export function scrollsOf({ items }: Adept): Scroll[] {
  return items.filter((item): item is Scroll => item.type === "scroll");
}

/** SR4: a general scroll serves both classes, and each other kind serves one. */
export function wrongKind(adept: Adept, { name, kind = "general" }: Item): Refused | undefined {
  if (kind === "general" || kind === callingOf(adept).scrolls) return undefined;
  return refuse("wrong-kind", `${name} is ${kind}, and a ${adept.as} cannot use it.`);
}

export function cannotCast(adept: Adept, scroll: Item, spell: SpellFigures): Refused | undefined {
  return wrongKind(adept, scroll) ?? tooHigh(adept, spell);
}

function unknownKind(kind: string | undefined): Refused | undefined {
  if (kind === undefined || Object.hasOwn(KINDS, kind)) return undefined;
  return refuse("invalid", `A scroll's kind is ${listed(Object.keys(KINDS), "or")}.`);
}

/** SR4: a spell on one list alone is for that list's class. */
function kindByList(rules: TableRules, spell: string): string {
  const [arcane, mystical] = [rules.lookUp(spell, "wizard"), rules.lookUp(spell, "priest")];
  if (arcane && !mystical) return "arcane";
  return mystical && !arcane ? "mystical" : "general";
}

function makeScroll(asked: NewItem, rules: TableRules): Item | Refused {
  const { spell = "", kind = kindByList(rules, spell), charges = 1 } = asked;
  if (charges !== 1) return refuse("invalid", "A spirit caster's scroll holds one casting. Give several scrolls.");

  return unknownKind(kind) ?? makeSpellItem({ ...asked, kind }, rules);
}

/** Tells a scroll that its holder wrote from a stranger's. */
export function ownMark({ author }: Item): string | undefined {
  return author === SELF ? "own writing" : undefined;
}

export function withOwnMark(text: string, scroll: Item): string {
  return [text, ownMark(scroll)].filter(Boolean).join(", ");
}

const SPELL: Field = { kind: "spell", path: ["spell"], label: "Spell" };

export const SCROLL: ItemType = {
  type: "scroll",
  label: "a scroll",
  fields: [
    SPELL,
    {
      kind: "choice",
      path: ["kind"],
      label: "Kind",
      choices: Object.entries(KINDS).map(([value, label]) => ({ value, label })),
      hint: "Left empty, it follows the spell's list.",
      optional: true,
    },
    { kind: "character", path: ["author"], label: "Written by", hint: "Its writer copies it safely.", optional: true },
  ],
  make: makeScroll,
  summary: (scroll) => withOwnMark(capitalised(`${scroll.kind ?? "general"}, level ${scroll.spell?.level}`), scroll),
};

export const DAILY_CHARGES: Field = {
  kind: "number",
  path: ["charges"],
  label: "Charges a day",
  min: 1,
  max: MOST_CHARGES,
  value: 1,
};

export function unfitCharges(charges: number): Refused | undefined {
  if (Number.isInteger(charges) && charges >= 1 && charges <= MOST_CHARGES) return undefined;
  return refuse("invalid", `An item has from 1 to ${MOST_CHARGES} charges a day.`);
}

/** SR7: an item whose charges return each midnight. */
export function talisman(
  { id, spell, kind, name = `Talisman of ${spell.name}` }: Pick<Scroll, "id" | "spell" | "kind"> & { name?: string },
  daily: number,
  charges = daily,
): Item {
  return { id, type: "talisman", name, spell, kind, charges, traits: { daily } };
}

export function dailyCharges({ traits }: Item): number {
  return Number(traits?.daily);
}

export function talismansOf({ items }: Adept): Item[] {
  return items.filter(({ type }) => type === "talisman");
}

export const TALISMAN: ItemType = {
  type: "talisman",
  label: "a talisman",
  fields: [SPELL, DAILY_CHARGES, { kind: "text", path: ["name"], label: "Name", optional: true }],
  make(asked, rules) {
    const { id, name, kind, charges = 1 } = asked;
    const daily = Number(asked.traits?.daily ?? charges);
    const item = unknownKind(kind) ?? unfitCharges(daily) ?? makeSpellItem(asked, rules);
    return isRefused(item) || !item.spell
      ? item
      : talisman({ id, spell: item.spell, kind, name }, daily, Math.min(charges, daily));
  },
  summary(item) {
    const charges = `${item.charges} of ${counted(dailyCharges(item), "charge")} today`;
    return item.kind && item.kind !== "general" ? `${capitalised(item.kind)}, ${charges}` : charges;
  },
};

/** SR7: the midnight is fixed as soon as a charge is missing, so nothing else that falls due then can put it off. */
export function rechargeDue(adept: ActingAdept): Due | undefined {
  const { rechargeAt } = adept.memory;
  const drained = talismansOf(adept).filter((item) => item.charges !== dailyCharges(item));
  if (rechargeAt === undefined) {
    if (drained.length === 0) return undefined;
    return { at: adept.clock, happen: () => adept.note({ type: "recharge-set", at: nextTimeOfDay(adept.clock, 0) }) };
  }
  return {
    at: rechargeAt,
    happen() {
      for (const item of drained) adept.chargeItem(item.id, dailyCharges(item));
      const names = listed(drained.map(({ name }) => name));
      adept.note({ type: "recharge-set" }, { told: names ? ["has ", { spell: names }, " fully charged"] : undefined });
    },
  };
}
