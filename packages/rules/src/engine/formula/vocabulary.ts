import type { Pool } from "../dice/pool";
import type { Exact } from "./exact";
import { FUNCTIONS } from "./functions";
import type { Tree } from "./tree";

/** What a name stands for, given whatever the caller evaluates formulas in: its `Scope`. */
export type Word<Scope> = { about: string } & (
  | { type: "number"; read(scope: Scope): number }
  | { type: "switch"; read(scope: Scope): boolean }
  /** Compared in any case. A list equals whatever is in it. `values` are all that it can be. */
  | { type: "text"; values?: readonly string[]; read(scope: Scope): string | readonly string[] }
  /** `takes` names its arguments, of which `least` are needed. They are rounded down. */
  | { type: "function"; takes: readonly string[]; least?: number; call(scope: Scope, args: number[]): number }
  | { type: "formula"; formula: Checked<Scope> }
);

/** The names that a formula may use, in lower case: "level", "ember.max". */
export type Vocabulary<Scope> = ReadonlyMap<string, Word<Scope>>;

/** Rolls the dice that `tree` asks for, and gives their sum. */
export type Roller = (pool: Pool, tree: Tree) => number;

export type Run<Scope, Value> = (scope: Scope, roller?: Roller) => Value;

/** A part of a formula, as a closure. */
export type Compiled<Scope> =
  | { type: "number"; run: Run<Scope, Exact> }
  | { type: "switch"; run: Run<Scope, boolean> }
  | { type: "text"; run: Run<Scope, string | readonly string[]>; values?: readonly string[] };

/** A formula or a condition that has been read and found sound. */
export interface Checked<Scope> {
  text: string;
  tree: Tree;
  compiled: Compiled<Scope>;
  hasDice: boolean;
  /** The words of the vocabulary that it uses. */
  names: ReadonlySet<string>;
  /** The closure behind each part of the tree, for explaining it. */
  parts: ReadonlyMap<Tree, Compiled<Scope>>;
  /** What it counts as, towards the limit on size. */
  size: number;
}

const KEYWORDS = ["and", "or", "not", "if", "true", "false"];

/** Whether a formula could refer to something by this name. */
export function isName(text: string): boolean {
  const name = text.toLowerCase();
  const readsAsDice = /^d(\d|$)/.test(name);
  return /^[\p{L}_][\p{L}\d_]*$/u.test(name) && !readsAsDice && !KEYWORDS.includes(name) && !FUNCTIONS.has(name);
}
