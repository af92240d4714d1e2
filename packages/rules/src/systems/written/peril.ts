import type { StepOf, WrittenStep } from "@dweomer/events";
import { Dice } from "../../engine/dice/dice";
import { spend, WORK } from "../../engine/scene/work";
import { isFatal } from "../../engine/system/wounding";
import { remark } from "../../engine/text/words";
import { type Formulas, orElse } from "./formulas";
import type { Result, Scope } from "./scope";
import { findPool, storeOf } from "./stores";

// Looks ahead through steps, without playing them, for a way in which they kill or fell the caster. The odds are exact,
// but too dear for every row of a spell list. This takes whatever it cannot foresee to be possible.

/** How things would stand at one point among the steps. */
interface Outlook {
  /** The pools that would have changed by a known amount. */
  pools: Record<string, number>;
  /** The most hit points that would have been lost. */
  wounds: number;
  /** The rolls, choices, pools and counters whose values cannot be foreseen. */
  unsure: Set<string>;
  /** The names of all that would have changed. */
  changed: Set<string>;
}

function isWound(step: WrittenStep): boolean {
  return (step.do === "lose" || step.do === "set") && (step.what === "hp" || step.what === "burned_hp");
}

function hasStep(steps: WrittenStep[], isMeant: (step: WrittenStep) => boolean): boolean {
  return steps.some((step) => {
    if (step.do === "branch") return step.cases.some((each) => hasStep(each.steps, isMeant));
    return step.do === "each" ? hasStep(step.steps, isMeant) : isMeant(step);
  });
}

/** Whether it is worth looking ahead through these steps at all. */
export function canHarm(steps: WrittenStep[]): boolean {
  return hasStep(steps, (step) => step.do === "kill" || isWound(step));
}

/** Dice that all show their lowest face, and dice that all show their highest. */
const EXTREMES = [(): number => 1, (sides: number): number => sides].map(
  (faceOf) =>
    new Dice(
      "",
      ({ sides }) => ({ face: faceOf(sides), typed: false }),
      () => {},
    ),
);

class Lookahead {
  death: string | undefined;
  readonly #extremes: { dice: Dice; rolls: Record<string, Result> }[];

  constructor(
    private readonly formulas: Formulas,
    private readonly around: Scope,
    wounding: boolean,
  ) {
    this.#extremes = wounding ? EXTREMES.map((dice) => ({ dice, rolls: {} })) : [];
  }

  /** A step whose formula fails would be passed over. */
  walk(steps: WrittenStep[], outlook: Outlook): void {
    spend(steps.length * WORK.foresight);
    for (const step of steps) {
      orElse(
        () => this.#given(step.do === "each" ? undefined : step.when, outlook, (then) => this.#step(step, then)),
        () => {},
      );
    }
  }

  #scope({ pools, wounds }: Outlook, rolls?: Scope["rolls"]): Scope {
    const { caster, spell, pushed, choices } = this.around;
    return { caster, spell, pushed, choices, wounds, rolls, poolNow: (key) => pools[key] ?? caster.held(key) };
  }

  #isUnsure(text: string, { unsure }: Outlook): boolean {
    return this.formulas.partsIn(text).some((name) => unsure.has(name));
  }

  /** Follows `then` unless the condition surely fails. Returns whether it surely holds. */
  #given(when: string | undefined, outlook: Outlook, then: (outlook: Outlook) => void): boolean {
    if (when !== undefined && this.#isUnsure(when, outlook)) {
      this.#perhaps(outlook, then);
      return false;
    }
    const holds = this.formulas.holds(when, this.#scope(outlook));
    if (holds) then(outlook);
    return holds;
  }

  /** What only may happen leaves unsure all that it changes. */
  #perhaps(outlook: Outlook, then: (outlook: Outlook) => void, { wounds } = outlook): void {
    const aside = { pools: { ...outlook.pools }, wounds, unsure: new Set(outlook.unsure), changed: new Set<string>() };
    then(aside);
    outlook.wounds = Math.max(outlook.wounds, aside.wounds);
    for (const name of aside.changed) this.#blur(name, outlook);
  }

  #blur(name: string, { unsure, changed }: Outlook): void {
    unsure.add(name);
    changed.add(name);
  }

  #step(step: WrittenStep, outlook: Outlook): void {
    switch (step.do) {
      case "kill":
        this.death ??= step.why?.includes("{") ? "" : (step.why ?? "");
        break;
      case "roll":
        this.#roll(step, outlook);
        break;
      case "gain":
      case "lose":
      case "set":
        this.#change(step, outlook);
        break;
      case "reset":
        this.#blur(step.what, outlook);
        break;
      case "each":
        outlook.unsure.add("spell");
        this.#perhaps(outlook, (then) => this.walk(step.steps, then));
        break;
      case "branch":
        this.#branch(step, outlook);
        break;
    }
  }

  /** Only one case is followed, so each starts from the wounds that came before the branch. */
  #branch({ cases }: StepOf<"branch">, outlook: Outlook): void {
    const before = { ...outlook, unsure: new Set(outlook.unsure) };
    let isOpen = false;
    for (const { when, steps } of cases) {
      const isUnsure = when !== undefined && this.#isUnsure(when, before);
      if (!isUnsure && !this.formulas.holds(when, this.#scope(before))) continue;
      isOpen ||= isUnsure;
      if (isOpen) this.#perhaps(outlook, (then) => this.walk(steps, then), before);
      else this.walk(steps, outlook);
      if (!isUnsure) return;
    }
  }

  /** What an amount comes to with the lowest dice, and with the highest. */
  #amounts(text: string, outlook: Outlook): number[] {
    return this.#extremes.map(
      ({ dice, rolls }) =>
        this.formulas.roll(text, this.#scope(outlook, rolls), { dice, purpose: "", label: "" }).total,
    );
  }

  #roll(step: StepOf<"roll">, outlook: Outlook): void {
    this.#blur(step.name, outlook);
    for (const { dice, rolls } of this.#extremes) {
      const scope = this.#scope(outlook, rolls);
      const [hits, against] = [step.hits, step.against].map((text) =>
        text === undefined ? undefined : this.formulas.number(text, scope),
      );
      const rolled = this.formulas.roll(step.dice, scope, { dice, purpose: "", label: "" });
      rolls[step.name] = { rolled, hits, against, under: step.under };
    }
  }

  #change(step: StepOf<"gain" | "lose" | "set">, outlook: Outlook): void {
    const { formulas } = this;
    const { caster } = this.around;
    const { what, amount } = step;
    const isSure = !formulas.hasDice(amount) && !this.#isUnsure(amount, outlook);
    if (isWound(step)) {
      const amounts = this.#amounts(amount, outlook);
      if (step.do === "set") outlook.wounds = caster.hp.now - Math.min(...amounts);
      else outlook.wounds += Math.max(0, ...amounts);
    }
    const scope = this.#scope(outlook);
    const store = isSure && findPool(formulas.file, what) ? storeOf(formulas, step, scope) : undefined;
    if (store?.kind !== "pool") {
      this.#blur(what, outlook);
      return;
    }
    const [now, change] = [outlook.pools[store.key] ?? caster.held(store.key), formulas.number(amount, scope)];
    const wanted = step.do === "set" ? change : now + Math.max(0, change) * (step.do === "gain" ? 1 : -1);
    const lowest = store.pool.debt === undefined ? 0 : -Infinity;
    outlook.pools[store.key] = Math.max(lowest, Math.min(wanted, caster.pool(store.key).max));
    outlook.changed.add(what);
  }
}

/** "Can kill the caster (the third doom)". `paid` is how things stand once the price is paid. */
export function perilOf(
  formulas: Formulas,
  steps: WrittenStep[],
  scope: Scope,
  paid: Pick<Outlook, "pools" | "wounds">,
): string | undefined {
  const ahead = new Lookahead(formulas, scope, hasStep(steps, isWound));
  const outlook = {
    pools: paid.pools,
    wounds: paid.wounds,
    unsure: new Set(Object.keys(scope.choices ?? {})),
    changed: new Set<string>(),
  };
  ahead.walk(steps, outlook);
  const { caster } = scope;
  const wounds = outlook.wounds > paid.wounds ? outlook.wounds : 0;
  if (ahead.death !== undefined || (wounds > 0 && isFatal(caster, wounds))) {
    return `Can kill the caster${remark(ahead.death)}`;
  }
  return wounds > 0 && wounds >= caster.hp.now ? "Can knock out the caster" : undefined;
}
