import { compileDice } from "./compile-dice";
import { add, compare, divide, type Exact, exactly, floor, multiply, negate, power, subtract } from "./exact";
import { type Place, reject } from "./fault";
import { type BuiltIn, FUNCTIONS, SPREADSHEET_NAMES } from "./functions";
import { nearest } from "./nearest";
import { type Arithmetic, type Comparison, rollsDice, type Tree, type TreeOf } from "./tree";
import type { Compiled, Run, Vocabulary } from "./vocabulary";

const ARITHMETIC: Record<Arithmetic, (one: Exact, other: Exact) => Exact> = {
  "+": add,
  "−": subtract,
  "×": multiply,
  "/": divide,
  "^": power,
};

const ORDERS: Record<Comparison, (order: number) => boolean> = {
  "=": (order) => order === 0,
  "≠": (order) => order !== 0,
  "<": (order) => order < 0,
  "≤": (order) => order <= 0,
  ">": (order) => order > 0,
  "≥": (order) => order >= 0,
};

function isArithmetic(operator: string): operator is Arithmetic {
  return operator in ARITHMETIC;
}

function isAlike(one: string | readonly string[], other: string | readonly string[]): boolean {
  if (typeof one !== "string") return one.some((each) => isAlike(each, other));
  return typeof other === "string" ? one.toLowerCase() === other.toLowerCase() : isAlike(other, one);
}

function namePlace({ from, to, name }: TreeOf<"name" | "call">): Place {
  return { from, to: Math.min(to, from + name.length) };
}

function rejectUse(tree: TreeOf<"name" | "call">, takes: readonly string[]): never {
  return reject(tree, `Write it as ${tree.name}(${takes.join(", ")}).`);
}

/** Checks a tree's names and types, and turns it into closures. */
export class Compiler<Scope> {
  readonly names = new Set<string>();
  readonly parts = new Map<Tree, Compiled<Scope>>();
  /** Of the named formulas that it uses. */
  borrowedSize = 0;
  readonly #text: string;
  readonly #vocabulary: Vocabulary<Scope>;

  constructor(text: string, vocabulary: Vocabulary<Scope>) {
    this.#text = text;
    this.#vocabulary = vocabulary;
  }

  compile(tree: Tree): Compiled<Scope> {
    const compiled = this.#closureOf(tree);
    this.parts.set(tree, compiled);
    return compiled;
  }

  #closureOf(tree: Tree): Compiled<Scope> {
    switch (tree.kind) {
      case "number": {
        const value = exactly(tree.value);
        return { type: "number", run: () => value };
      }
      case "text":
        return { type: "text", run: () => tree.value };
      case "brackets":
        return this.compile(tree.inner);
      case "dice":
        return { type: "number", run: compileDice(tree, this.#text, (part) => this.number(part)) };
      case "prefix":
        return this.#prefix(tree);
      case "infix":
        return this.#infix(tree);
      case "name":
        return this.#name(tree);
      case "call":
        return this.#call(tree);
    }
  }

  /** As in a spreadsheet, yes counts as 1 and no as 0. */
  number(tree: Tree, compiled = this.compile(tree)): Run<Scope, Exact> {
    if (compiled.type === "text") reject(tree, `${this.#quote(tree)} is text, where a number is needed.`);
    if (compiled.type === "number") return compiled.run;
    const { run } = compiled;
    return (scope, roller) => (run(scope, roller) ? 1 : 0);
  }

  switch(tree: Tree): Run<Scope, boolean> {
    const { type, run } = this.compile(tree);
    if (type === "switch") return run;
    const example = type === "number" ? "> 0" : '= "something"';
    return reject(tree, `${this.#quote(tree)} is not a yes or a no. Compare it, as with ${example}.`);
  }

  #quote({ from, to }: Place): string {
    return `‘${this.#text.slice(from, to)}’`;
  }

  #prefix({ operator, operand }: TreeOf<"prefix">): Compiled<Scope> {
    if (operator === "not") {
      const holds = this.switch(operand);
      return { type: "switch", run: (scope, roller) => !holds(scope, roller) };
    }
    const value = this.number(operand);
    return { type: "number", run: (scope, roller) => negate(value(scope, roller)) };
  }

  #infix(tree: TreeOf<"infix">): Compiled<Scope> {
    const { operator, left, right } = tree;
    if (operator === "and" || operator === "or") return this.#logic(operator, [left, right]);
    if (!isArithmetic(operator)) return { type: "switch", run: this.#comparison(tree, operator) };
    // "level / 2 d6" would otherwise be taken, and not as it was meant.
    if (operator === "/" && rollsDice(right)) {
      reject(right, "Nothing can be divided by dice. A count of dice goes in brackets, as in (6 / 2)d6.");
    }
    const [apply, one, other] = [ARITHMETIC[operator], this.number(left), this.number(right)];
    return { type: "number", run: (scope, roller) => apply(one(scope, roller), other(scope, roller)) };
  }

  #logic(operator: "and" | "or", operands: Tree[]): Compiled<Scope> {
    const tests = operands.map((operand) => this.switch(operand));
    const deciding = operator === "or";
    return {
      type: "switch",
      run(scope, roller) {
        for (const holds of tests) if (holds(scope, roller) === deciding) return deciding;
        return !deciding;
      },
    };
  }

  #comparison(tree: TreeOf<"infix">, operator: Comparison): Run<Scope, boolean> {
    const left = this.compile(tree.left);
    if (left.type === "text") this.#checkValue(left.values, tree.right);
    const right = this.compile(tree.right);
    if (right.type === "text") this.#checkValue(right.values, tree.left);
    if (left.type === "text" && right.type === "text") {
      if (operator !== "=" && operator !== "≠") reject(tree, "Text can only be compared with = or <>.");
      return (scope, roller) => {
        return isAlike(left.run(scope, roller), right.run(scope, roller)) === (operator === "=");
      };
    }
    const [accepts, one, other] = [ORDERS[operator], this.number(tree.left, left), this.number(tree.right, right)];
    return (scope, roller) => accepts(compare(one(scope, roller), other(scope, roller)));
  }

  /** Catches text that a word can never be, and text that lacks its quotes. */
  #checkValue(values: readonly string[] | undefined, tree: Tree): void {
    if (tree.kind === "name" && !this.#vocabulary.has(tree.name)) {
      const meant = values ? nearest(tree.name, values) : tree.name;
      if (meant) reject(tree, `Text goes in quotes. Did you mean "${meant}"?`, `"${meant}"`);
    }
    if (!values || tree.kind !== "text" || isAlike(values, tree.value)) return;
    const meant = nearest(tree.value.toLowerCase(), values);
    const help = meant ? `Did you mean "${meant}"?` : `It can be ${values.slice(0, 20).join(", ")}.`;
    reject(tree, `It is never "${tree.value}". ${help}`, meant && `"${meant}"`);
  }

  #unknown(tree: TreeOf<"name" | "call">): never {
    const isCall = tree.kind === "call";
    const words = [...this.#vocabulary]
      .filter(([, { type }]) => (type === "function") === isCall)
      .map(([name]) => name);
    const meant = isCall
      ? (SPREADSHEET_NAMES.get(tree.name) ?? nearest(tree.name, [...words, ...FUNCTIONS.keys(), "if"]))
      : nearest(tree.name, words);
    const place = namePlace(tree);
    const missing = isCall ? `${this.#quote(place).slice(0, -1)}( )’` : this.#quote(place);
    return reject(place, `There is no ${missing}.${meant ? ` Did you mean ‘${meant}’?` : ""}`, meant);
  }

  #used(tree: TreeOf<"name" | "call">, compiled: Compiled<Scope>): Compiled<Scope> {
    this.names.add(tree.name);
    return compiled;
  }

  #name(tree: TreeOf<"name">): Compiled<Scope> {
    const { name } = tree;
    if (name === "true" || name === "false") return { type: "switch", run: () => name === "true" };
    const word = this.#vocabulary.get(name);
    switch (word?.type) {
      case "number":
        return this.#used(tree, { type: "number", run: (scope) => exactly(word.read(scope)) });
      case "switch":
        return this.#used(tree, { type: "switch", run: (scope) => word.read(scope) });
      case "text":
        return this.#used(tree, { type: "text", values: word.values, run: (scope) => word.read(scope) });
      case "formula":
        if (word.formula.hasDice) reject(tree, `${this.#quote(tree)} rolls dice, so no other formula can use it.`);
        this.borrowedSize += word.formula.size;
        return this.#used(tree, word.formula.compiled);
      default: {
        const takes = (word ?? FUNCTIONS.get(name))?.takes;
        return takes ? rejectUse(tree, takes) : this.#unknown(tree);
      }
    }
  }

  #call(tree: TreeOf<"call">): Compiled<Scope> {
    const { name, args } = tree;
    if (name === "if") return this.#choice(tree);
    if (name === "and" || name === "or") return args.length > 0 ? this.#logic(name, args) : rejectUse(tree, ["a", "b"]);
    const builtIn = FUNCTIONS.get(name);
    if (builtIn) return { type: "number", run: this.#builtIn(tree, builtIn) };
    const word = this.#vocabulary.get(name);
    if (word?.type !== "function") {
      if (word && !SPREADSHEET_NAMES.has(name)) reject(tree, `‘${name}’ takes no brackets. To multiply, write *.`);
      return this.#unknown(tree);
    }
    if (args.length < (word.least ?? word.takes.length) || args.length > word.takes.length) rejectUse(tree, word.takes);
    const values = args.map((arg) => this.number(arg));
    const run: Run<Scope, Exact> = (scope, roller) => {
      const rounded = values.map((value) => floor(value(scope, roller)));
      return exactly(word.call(scope, rounded));
    };
    return this.#used(tree, { type: "number", run });
  }

  #builtIn(tree: TreeOf<"call">, { takes, folds, apply }: BuiltIn): Run<Scope, Exact> {
    const [first, ...rest] = tree.args.map((arg) => this.number(arg));
    if (!first || (folds ? rest.length === 0 : tree.args.length !== takes.length)) rejectUse(tree, takes);
    if (rest.length === 0) return (scope, roller) => apply(first(scope, roller), 0);
    return (scope, roller) => {
      let result = first(scope, roller);
      for (const next of rest) result = apply(result, next(scope, roller));
      return result;
    };
  }

  /** Only the side that is chosen is worked out, so the other rolls no dice and cannot fail. */
  #choice(tree: TreeOf<"call">): Compiled<Scope> {
    const [test, then, otherwise, extra] = tree.args;
    if (!test || !then || !otherwise || extra) rejectUse(tree, ["test", "then", "otherwise"]);
    const [holds, yes, no] = [this.switch(test), this.compile(then), this.compile(otherwise)];
    function choose<Value>(one: Run<Scope, Value>, other: Run<Scope, Value>): Run<Scope, Value> {
      return (scope, roller) => (holds(scope, roller) ? one : other)(scope, roller);
    }
    if (yes.type === "switch" && no.type === "switch") return { type: "switch", run: choose(yes.run, no.run) };
    if (yes.type === "text" && no.type === "text") return { type: "text", run: choose(yes.run, no.run) };
    return { type: "number", run: choose(this.number(then, yes), this.number(otherwise, no)) };
  }
}
