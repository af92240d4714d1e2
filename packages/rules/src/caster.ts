import type { Abilities, CasterClass, OptionValue } from "@dweomer/events";
import { type Grid, numberOf, numbersOf } from "./grid";
import { type Option, optionOf } from "./options";
import { present } from "./present";
import { keysOf } from "./records";
import type { CasterState, Character, Game, Pool, World } from "./state";
import type { MagicSystem } from "./system";
import { systemOf } from "./systems";

/** One class of one character, as a system reads it. It holds no numbers of its own, so it is never out of date. */
export class Caster<Memory = unknown> {
  constructor(
    readonly world: World,
    readonly id: string,
    readonly as: CasterClass,
  ) {}

  get game(): Game {
    return this.world.game;
  }

  get clock(): number {
    return this.game.clock;
  }

  get character(): Character {
    return present(this.game.characters[this.id], "such character");
  }

  get state(): CasterState {
    return present(this.character.casters[this.as], "such caster");
  }

  get system(): MagicSystem {
    return systemOf(this.state.system);
  }

  get memory(): Memory {
    // Only the system that wrote this memory is ever handed this caster.
    return this.state.memory as Memory;
  }

  get name(): string {
    return this.character.name;
  }

  get level(): number {
    return this.state.level;
  }

  get abilities(): Abilities {
    return this.character.abilities;
  }

  /** The round of the fight that the character is in, if any. */
  get round(): number | undefined {
    return this.character.fighter && this.game.combat?.round;
  }

  get hasBook(): boolean {
    return this.character.bookLostAt === undefined;
  }

  /** A pool that the caster lacks is empty. */
  pool(name: string): Pool {
    return this.state.pools[name] ?? { now: 0, max: 0 };
  }

  /** What the casting in progress has taken from a pool so far. */
  paid(pool: string): number {
    const { casting } = this.character;
    return casting?.as === this.as ? (casting.paid[pool] ?? 0) : 0;
  }

  /** What a pool would hold, had the casting in progress not begun. */
  held(pool: string): number {
    return this.pool(pool).now + this.paid(pool);
  }

  option<Value extends OptionValue>(option: Option<Value>): Value {
    return optionOf(this.game, option);
  }

  number(grid: Grid, key: number, column = 0): number {
    return numberOf(this.game, grid, key, column);
  }

  numbers(grid: Grid, key: number): number[] {
    return numbersOf(this.game, grid, key);
  }
}

export function castersOf(world: World, character: Character): Caster[] {
  return keysOf(character.casters).map((as) => new Caster(world, character.id, as));
}
