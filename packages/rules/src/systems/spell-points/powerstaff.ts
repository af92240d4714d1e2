import { DAY, type Field, type Form, isRefused, type Refused, refuse, signed } from "@dweomer/events";
import type { Target } from "../../engine/system/actor";
import { NAME } from "../../engine/system/caster";
import type { Action, ItemType, StudyRules } from "../../engine/system/deeds";
import { woundRisk } from "../../engine/system/wounding";
import { carried, itemMeant } from "./belongings";
import { actionForm, itemField } from "./forms";
import type { ActingWizard, Memory, Noted, Wizard } from "./memory";
import { spendMana } from "./pools";
import { bandOf, openRoll } from "./rolls";
import { beginSpan, feebleMinded } from "./spans";
import { BANDS, BEND_BARS } from "./tables";

const PERCENT_A_PLUS = 5;

export const POWERSTAFF: ItemType = {
  type: "powerstaff",
  label: "a powerstaff",
  fields: [{ kind: "text", path: ["name"], label: "Name", value: "Powerstaff" }],
  make: ({ id, type, name = "Powerstaff" }) => ({ id, type, name }),
};

export function plusOf(wizard: Wizard): number {
  return wizard.number(BANDS, bandOf(wizard), 0);
}

function holdsStaff(wizard: Wizard): boolean {
  return carried(wizard, POWERSTAFF).some(({ id }) => id === wizard.memory.staff);
}

/** SP12: it takes a round, empties his mana and for 24 hours nothing gives him any. It frees any staff attuned before. */
export const attune: StudyRules<Memory, Noted> = {
  plan(wizard, { values }) {
    const staff = itemMeant(wizard, POWERSTAFF, values);
    if (isRefused(staff)) return staff;
    if (staff.id === wizard.memory.staff) return refuse("invalid", `${staff.name} is already attuned.`);
    // The staff goes in `scroll`, so that taking it away breaks off the study.
    const subject = { scroll: staff.id };
    const plan = { seconds: wizard.roundSeconds, doing: ["attuning ", { spell: staff.name }], subject };
    return wizard.overrule(feebleMinded(wizard)) ?? plan;
  },
  end(wizard, { subject }, _seconds, finished) {
    if (!finished) return;
    wizard.note({ type: "attuned", staff: String(subject.scroll) }, { told: ["attunes a powerstaff"] });
    spendMana(wizard, Infinity, "poured into the staff");
    beginSpan(wizard, "dreamless", DAY);
  },
};

/** SP12: 1 hit point, hit or miss. The table rolls to hit, and the DM deals out the damage. */
export const attackWithStaff: Action<Memory, Noted> = {
  perform(wizard, { values: { hit } = {} }) {
    if (typeof hit !== "boolean") return refuse("invalid", 'Say whether the attack was a "hit": true or false.');
    if (!holdsStaff(wizard)) return refuse("not-found", `${NAME} holds no attuned powerstaff.`);
    const refused = wizard.overrule(feebleMinded(wizard));
    if (refused) return refused;
    const told = hit
      ? `hits for ${openRoll(wizard.dice, "damage", "Powerstaff damage")} with the powerstaff`
      : "misses with the powerstaff";
    wizard.note({ type: "remarked" }, { told: [told] });
    wizard.hurt(1, "the staff's price");
    return undefined;
  },
};

/** The DM's word that someone else has laid hands on the staff, wherever it now is. */
function meddling(befall: (wizard: ActingWizard, meddler: Target) => void): Action<Memory, Noted> {
  return {
    dmOnly: true,
    anyTime: true,
    perform(wizard, { target }): Refused | undefined {
      if (wizard.memory.staff === undefined) return refuse("not-found", `${NAME} has attuned no powerstaff.`);
      if (target === undefined) return refuse("invalid", "Name whoever has hold of the staff.");
      befall(wizard, target);
      return undefined;
    },
  };
}

/** SP12: an open roll for each round that it is handled against his will. */
export const handleStaff: Action<Memory, Noted> = meddling((wizard, meddler) => {
  wizard.reach(meddler, ({ dice, hurt }) =>
    hurt(openRoll(dice, "damage", "Powerstaff damage"), "handling a powerstaff"),
  );
});

/** SP12: bend bars, at −5% for each plus. */
export const breakStaff: Action<Memory, Noted> = meddling((wizard, meddler) => {
  const penalty = PERCENT_A_PLUS * plusOf(wizard);
  const breaks = wizard.reach(meddler, ({ abilities, dice }) => {
    const figure = wizard.number(BEND_BARS, abilities.str);
    // The roll is shown with the breaker, and its penalty would betray a secret wizard's level.
    const working = wizard.isSecret ? "" : `, against ${figure} − ${penalty} = ${signed(figure - penalty)} or less`;
    return dice.check("bend-bars", {
      label: "Bend bars",
      sides: 100,
      outcome: (face) => face <= figure - penalty,
      reading: (face, broken) => `${face}${working}. The staff ${broken ? "breaks" : "holds"}.`,
    });
  });
  if (!breaks) {
    wizard.note({ type: "remarked" }, { told: ["feels the powerstaff strain and hold"] });
    return;
  }
  if (holdsStaff(wizard)) wizard.loseItem(String(wizard.memory.staff), "broken");
  const told = ["takes a critical hit as the powerstaff breaks (its breaker takes two, and the DM resolves all three)"];
  wizard.note({ type: "attuned" }, { told });
});

function attuningForm(staves: Field): Form {
  return {
    id: "attune",
    group: "items",
    title: "Attune a powerstaff",
    hint: "It takes a round and all your mana, and nothing gives you any for 24 hours.",
    submit: "Attune",
    command: { type: "study", kind: "attune" },
    fields: [staves],
  };
}

export function staffForms(wizard: Wizard): Form[] {
  const { staff } = wizard.memory;
  const others = carried(wizard, POWERSTAFF).filter(({ id }) => id !== staff);
  const attack = actionForm("items", "attack-with-staff", {
    title: "Attack with the powerstaff",
    hint: `It costs 1 hit point. Speed factor 3. It can hit what a +${plusOf(wizard)} weapon can, with no bonus.`,
    risk: woundRisk(wizard, 1, "this attack", "makes"),
    submit: "Attack",
    fields: [{ kind: "toggle", path: ["values", "hit"], label: "The attack hit", value: true }],
  });
  const fields: Field[] = [{ kind: "character", path: ["target"], label: "Who" }];
  const meddlings = [
    actionForm("overrule", "handle-staff", {
      title: "Someone handles the powerstaff",
      submit: "Roll a round's damage",
      fields,
    }),
    actionForm("overrule", "break-staff", { title: "Someone tries to break the powerstaff", submit: "Roll", fields }),
  ];
  return [
    ...(others.length > 0 ? [attuningForm(itemField("Staff", others))] : []),
    ...(holdsStaff(wizard) ? [{ ...attack, item: staff }] : []),
    ...(staff === undefined ? [] : meddlings),
  ];
}
