import {
  burnsAmong,
  type CostTime,
  listed,
  type Price,
  priceText,
  type Refused,
  refuse,
  type Step,
} from "@dweomer/events";
import { usedUp } from "../../engine/state/pools";
import type { Attempt, CastingRules, Offer, Release } from "../../engine/system/casting-rules";
import { isFatal } from "../../engine/system/wounding";
import { conditionsIn } from "./conditions";
import { type Formulas, orElse, refusedFor } from "./formulas";
import { lockAgainst, untilText } from "./locks";
import type { Memory, Noted, WrittenActor, WrittenCaster } from "./memory";
import { countOf } from "./own-words";
import { labelOf } from "./parts";
import { surveyOf } from "./places";
import { floorOf, highestLevel } from "./pools";
import type { Scope } from "./scope";
import { type Rules, Run } from "./steps";
import { meansIn, priceKey, storeLabel } from "./stores";
import { type Charge, fieldsFor, type Given, type Terms, termsOf, termsOrBar } from "./terms";
import { fire } from "./time";
import { beginUpkeep } from "./upkeep";

type Cast = Attempt<Given>;

/** Terms are asked for before each phase, so they go by what the caster held before activating. */
function scopeFor(caster: WrittenCaster, { spell }: Pick<Cast, "spell">): Scope {
  return { caster, spell, poolNow: (key) => caster.held(key) };
}

function priceOf(charges: Charge[], ...times: CostTime[]): Price {
  const price: Price = {};
  for (const { cost, store, amount } of charges) {
    if (!cost.at || !times.includes(cost.at) || amount === 0) continue;
    price[priceKey(store)] = (price[priceKey(store)] ?? 0) + amount;
  }
  return price;
}

const BEFORE_UPKEEP: CostTime[] = ["activate", "focus", "release", "success"];

function lost(caster: WrittenCaster, { spell }: Cast): Refused | undefined {
  const until = lockAgainst(caster, spell);
  return until === undefined ? undefined : refuse("not-rested", `${spell.name} is lost ${untilText(caster, until)}.`);
}

/** "Why?" for a price. */
function priceWorking(formulas: Formulas, { scope, charges }: Terms): Step[] {
  return charges.flatMap(({ cost, store }) =>
    formulas.working(cost.amount, scope, `${storeLabel(store)}${cost.at === "upkeep" ? " each round" : ""}`),
  );
}

/** The words beside a price: the file's note or else its roll, the spell's counters, and what paying would bring on. */
function noteFor(formulas: Formulas, { scope, charges, barred }: Terms, { spell }: Cast): string | undefined {
  const { note, release, counters, conditions } = formulas.file;
  const { caster } = scope;
  const notes: string[] = [];
  const [first] = release;
  if (note) notes.push(formulas.words(note, scope));
  else if (first?.do === "roll" && first.against && !first.when) {
    const target = formulas.number(first.against, scope);
    notes.push(`${formulas.filledIn(first.dice, scope)} ${first.under ? "at or under" : "against"} ${target}`);
  }
  for (const counter of counters) {
    const count = counter.per === "spell" && !counter.hidden ? countOf(caster, counter, spell.name) : 0;
    if (count > 0) notes.push(`${labelOf(counter)}: ${count}`);
  }
  const upkeep = priceText(priceOf(charges, "upkeep"), "");
  if (upkeep) notes.push(`${upkeep} a round`);
  if (conditions.length > 0 && !barred) {
    const price = priceOf(charges, ...BEFORE_UPKEEP);
    const poolNow = (key: string): number => caster.held(key) - usedUp(caster.pool(key), price[key] ?? 0);
    const before = conditionsIn(formulas, scope);
    const brought = conditionsIn(formulas, { caster, poolNow }).filter((each) => !before.includes(each));
    if (brought.length > 0) notes.push(`then ${listed(brought.map(({ name }) => name))}`);
  }
  return notes.join(", ") || undefined;
}

/** Burning always needs a push, which the engine sees to. A plain wound needs one only if it would fell the caster. */
function woundRisk(caster: WrittenCaster, charges: Charge[], price: Price): string | undefined {
  const { hp = 0 } = price;
  if (hp < caster.hp.now || !charges.some(({ store }) => store.kind === "hp")) return undefined;
  return `Costs ${priceText({ hp })}, which ${isFatal(caster, hp) ? "kills" : "knocks out"} the caster`;
}

function offerOf(formulas: Formulas, caster: WrittenCaster, attempt: Cast, chancy: boolean): Offer {
  const terms = termsOrBar(formulas, formulas.file, scopeFor(caster, attempt), attempt);
  const { scope, charges } = terms;
  const price = priceOf(charges, ...BEFORE_UPKEEP);
  const floors: Price = {};
  let burned = 0;
  let affordable = charges;
  const failed = orElse(() => {
    highestLevel(formulas, caster);
    for (const { store, amount } of charges) {
      if (store.kind === "pool") floors[store.key] = floorOf(formulas, caster, store);
      if (store.kind === "burned_hp") burned += amount;
    }
    affordable = charges.map((charge) =>
      charge.cost.lenient
        ? { ...charge, amount: Math.max(0, Math.min(charge.amount, meansIn(formulas, charge.store, scope))) }
        : charge,
    );
    return undefined;
  }, refusedFor);
  return {
    price,
    phases: {
      activate: priceOf(affordable, "activate"),
      focus: priceOf(affordable, "focus"),
      release: priceOf(affordable, "release", "success"),
    },
    floors,
    chancy,
    barred: lost(caster, attempt) ?? failed ?? terms.barred,
    risk: terms.risk ?? woundRisk(caster, charges, price),
    burns: burnsAmong([burned]),
    // A casting asks for an offer three times, and reads neither of these.
    get steps() {
      return priceWorking(formulas, terms);
    },
    get note() {
      return orElse(
        () => noteFor(formulas, terms, attempt),
        () => undefined,
      );
    },
  };
}

/** Makes what the casting has taken from each pool come to `price`. */
function settlePools(formulas: Formulas, actor: WrittenActor, charges: Charge[], price: Price): void {
  for (const { store } of charges) {
    if (store.kind === "pool")
      actor.settle(store.key, price[store.key] ?? 0, undefined, floorOf(formulas, actor, store));
  }
}

function giveBack(actor: WrittenActor): void {
  for (const pool of Object.keys(actor.state.pools)) actor.settle(pool, 0);
}

function release(rules: Rules, actor: WrittenActor, attempt: Cast): Release {
  const { formulas } = rules;
  const { scope, charges } = termsOf(formulas, formulas.file, scopeFor(actor, attempt), attempt);
  const run = new Run(rules, actor, { refusable: true, releasing: true });
  // Read before any die is rolled, while a failing formula can still refuse the command.
  const floors = charges.map(({ store }) => (store.kind === "pool" ? floorOf(formulas, actor, store) : 0));
  const payAt = (time: CostTime): void => {
    for (const [index, { cost, store, amount }] of charges.entries()) {
      // The engine takes the coins of any price.
      if (cost.at !== time || store.kind === "coins") continue;
      if (store.kind === "pool") actor.pay(store.key, amount, undefined, floors[index]);
      else run.change(store, -amount);
    }
  };

  payAt("release");
  run.play(formulas.file.release, scope);
  const { outcome, twist, why, free } = run.ending;
  const works = outcome === "released";
  if (free) giveBack(actor);
  else if (works) payAt("success");
  const aftermath = (): void => {
    if (works) beginUpkeep(actor, attempt.spell, priceOf(charges, "upkeep"));
    run.finish();
  };
  return { outcome, twist, why, harm: run.harm, aftermath };
}

function abandon(rules: Rules, actor: WrittenActor, attempt: Cast, how: "cancelled" | "interrupted"): void {
  const { formulas } = rules;
  const { cancelLoses, interruptLoses } = formulas.file;
  const { charges } = termsOrBar(formulas, formulas.file, scopeFor(actor, attempt), attempt);
  const loses = how === "cancelled" ? cancelLoses : interruptLoses;
  if (loses === "nothing") giveBack(actor);
  if (loses === "price") {
    orElse(
      () => settlePools(formulas, actor, charges, priceOf(charges, ...BEFORE_UPKEEP)),
      () => undefined,
    );
  }
}

function broken(rules: Rules, actor: WrittenActor, attempt: Cast, how: "cancelled" | "interrupted"): void {
  const { scope } = termsOrBar(rules.formulas, rules.formulas.file, scopeFor(actor, attempt), attempt);
  if (how === "cancelled") fire(rules, actor, "cancel", "a cancelled spell", scope);
  else fire(rules, actor, "interrupt", "an interrupted spell", scope);
}

/** The scope of a caster, and of a spell with each choice left as usual, in which to try a formula out. */
export function scopeOf(formulas: Formulas, caster: WrittenCaster, spell?: Cast["spell"]): Scope {
  if (!spell) return { caster };
  return termsOrBar(formulas, formulas.file, scopeFor(caster, { spell }), {}).scope;
}

export function castingRules(rules: Rules): CastingRules<Memory, Noted, Given> {
  const { formulas } = rules;
  const { file } = formulas;
  const chancy = surveyOf(file).steps.some(({ path, step }) => path[0] === "release" && step.do === "roll");
  const { castingLevel } = file;
  const levelOf = (text: string, attempt: Cast, caster: WrittenCaster): number =>
    Math.max(1, formulas.number(text, termsOrBar(formulas, file, scopeFor(caster, attempt), attempt).scope));
  return {
    ways: (caster, spell) => ({ cast: { asks: fieldsFor(formulas, file, scopeFor(caster, { spell }), []) } }),
    offer: (caster, attempt) => offerOf(formulas, caster, attempt, chancy),
    release: (actor, attempt) => orElse(() => release(rules, actor, attempt), refusedFor),
    abandon: (actor, attempt, how) => abandon(rules, actor, attempt, how),
    abandoned: (actor, attempt, how) => broken(rules, actor, attempt, how),
    castingLevel: (attempt, caster) =>
      orElse(
        () => (castingLevel === undefined ? undefined : levelOf(castingLevel, attempt, caster)),
        () => undefined,
      ),
  };
}
