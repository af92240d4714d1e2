import type { CasterClass, Fact, Prose, Refused, SpellFigures, SpellStatus } from "@dweomer/events";
import { Caster } from "./caster";
import { payCoins } from "./decide/coins";
import { collapse, die, heal, hurt } from "./decide/health";
import { refit } from "./decide/pools";
import { endSitting } from "./decide/sitting";
import type { Dice } from "./dice/dice";
import type { Scene } from "./scene";

/**
 * A caster in a decision: all that a system can do to one. Each deed is an event, applied at once.
 * Its texts are shown wherever this character is open, so they must never name or describe another.
 */
export class Actor<Memory = unknown, Noted extends Fact = Fact> extends Caster<Memory> {
  constructor(
    readonly scene: Scene,
    id: string,
    as: CasterClass,
  ) {
    super(scene, id, as);
  }

  get dice(): Dice {
    return this.scene.dice(this.id);
  }

  private get who(): { character: string; as: CasterClass } {
    return { character: this.id, as: this.as };
  }

  /** A rule's refusal, unless the DM is forcing this command (C14). */
  overrule(refused: Refused | undefined): Refused | undefined {
    return this.scene.overrule(refused);
  }

  note(fact: Noted, telling: { told?: Prose; why?: string } = {}): void {
    this.scene.emit({ type: "caster.noted", ...this.who, fact, ...telling });
  }

  /** Pays towards the casting in progress, as far as the pool goes above `floor`. */
  pay(pool: string, wanted: number, why?: string, floor = 0): void {
    const amount = Math.min(wanted, this.pool(pool).now - floor);
    if (amount > 0) this.scene.emit({ type: "pool.paid", ...this.who, pool, amount, why });
  }

  /** Pays or takes back whatever makes the casting's whole price in this pool `cost`. */
  settle(pool: string, cost: number, why?: string, floor = 0): void {
    const { now, max } = this.pool(pool);
    const amount = Math.min(this.paid(pool) - cost, max - now);
    if (amount > 0) this.scene.emit({ type: "pool.refunded", ...this.who, pool, amount, why });
    else this.pay(pool, cost - this.paid(pool), why, floor);
  }

  /** Takes from a pool outside a casting, stopping at 0. Returns how much there was to take. */
  spend(pool: string, wanted: number, why?: string): number {
    const amount = Math.max(0, Math.min(wanted, this.pool(pool).now));
    if (amount > 0) this.scene.emit({ type: "pool.spent", ...this.who, pool, amount, why });
    return amount;
  }

  /** Stops at the max. Returns how much fitted. */
  restore(pool: string, wanted: number, why?: string): number {
    const { now, max } = this.pool(pool);
    const amount = Math.max(0, Math.min(wanted, max - now));
    if (amount > 0) this.scene.emit({ type: "pool.restored", ...this.who, pool, amount, why });
    return amount;
  }

  /** Sizes the pools again, after something that their maxima depend on has changed (C10). */
  refit(): void {
    refit(this);
  }

  /** Only within a release. What it does to the caster is weighed once the spell is out. */
  burn(amount: number, why?: string): void {
    const deep = this.system.burnsDeep ?? false;
    if (amount > 0) this.scene.emit({ type: "hp.burned", character: this.id, amount, deep, why });
  }

  hurt(amount: number, why?: string): void {
    hurt(this.scene, this.id, amount, { why });
  }

  /** Heals anyone, as a cure. The target may have left the table since the casting began. */
  cure(target: string, amount: number): void {
    if (this.game.characters[target]) heal(this.scene, target, amount, "cure");
  }

  /** `lasting` is the span as a formula, for the odds: "1d6 turns". */
  collapse(seconds: number, lasting: string, why?: string): void {
    collapse(this.scene, this.id, { until: this.clock + seconds, lasting, why });
  }

  die(why?: string): void {
    die(this.scene, this.id, why);
  }

  payCoins(amount: number, why: string): Refused | undefined {
    return payCoins(this.scene, this.id, amount, why);
  }

  mark({ name, level, schools }: SpellFigures, status: SpellStatus, why?: string): void {
    this.scene.emit({ type: "spell.marked", ...this.who, spell: { name, level, schools }, status, why });
  }

  /** Sets the time that counts towards learning or relearning a spell. */
  credit({ name }: SpellFigures, seconds: number, why?: string): void {
    this.scene.emit({ type: "spell.studied", ...this.who, spell: name, seconds, why });
  }

  /** Ends the sitting before its time, because its work is done or has failed. */
  finishStudy(): void {
    endSitting(this.scene, this.id, true);
  }
}
