import { LIMITS } from "@dweomer/events/limits";
import { reject } from "./fault";
import { FORMULA_LIMITS } from "./limits";
import { Scanner } from "./scanner";
import type { Operator, Selection, Tree } from "./tree";

// A recursive descent that never goes back, so its work is linear in the length of the text. What a letter means depends
// on where it stands ("3d6x10", "4d6dl1"), so there is no separate pass for tokens.

type Spellings<Meaning> = readonly (readonly [RegExp, Meaning])[];

const MINUS = /[-−–—]/y;
const PLUS = /\+/y;
const OR: Spellings<Operator> = [[/or(?![\p{L}\d_.])|\|\|/iuy, "or"]];
const AND: Spellings<Operator> = [[/and(?![\p{L}\d_.])|&&/iuy, "and"]];
const NOT = /not(?![\p{L}\d_.])/iuy;
const COMPARISONS: Spellings<Operator> = [
  [/<>|!=|≠/y, "≠"],
  [/<=|=<|≤/y, "≤"],
  [/>=|=>|≥/y, "≥"],
  [/==?/y, "="],
  [/</y, "<"],
  [/>/y, ">"],
];
const SUMS: Spellings<Operator> = [
  [PLUS, "+"],
  [MINUS, "−"],
];
const PRODUCTS: Spellings<Operator> = [
  [/[*×]|x(?![\p{L}_])|x(?=d[\d%])/iuy, "×"],
  [/[/÷]/y, "/"],
];
const SELECTIONS: Spellings<Selection> = [
  [/kh?(?![a-wyz_])/iy, "kh"],
  [/kl(?![a-wyz_])/iy, "kl"],
  [/dh(?![a-wyz_])/iy, "dh"],
  [/dl(?![a-wyz_])/iy, "dl"],
];
const DIE = /d(?![\p{L}_.])/iuy;
const EXPLODES = /!(?!=)/y;
const NUMBER = /\d+(?:\.\d+)?|\.\d+/y;
const NAME = /[\p{L}_][\p{L}\d_]*(?:\.[\p{L}\d_]+)*/uy;
const TEXT = /["“”][^"“”]*["“”]|['‘’][^'‘’]*['‘’]/y;
const OPEN = /\(/y;
const CLOSE = /\)/y;

/** The names that there are, which only serve to make a fault clearer. */
type Names = Pick<ReadonlySet<string>, "has">;

class Parser extends Scanner {
  readonly #names: Names;
  #depth = 0;

  constructor(text: string, names: Names) {
    super(text);
    this.#names = names;
  }

  whole(): Tree {
    // As in a spreadsheet's cell.
    this.take(/=/y);
    const tree = this.#either();
    if (this.next < this.text.length) this.expected("a sign such as + or −");
    return tree;
  }

  #chain(operators: Spellings<Operator>, operand: () => Tree): Tree {
    let left = operand();
    for (let operator = this.takeOneOf(operators); operator; operator = this.takeOneOf(operators)) {
      left = { kind: "infix", operator, left, right: operand(), ...this.since(left.from) };
    }
    return left;
  }

  #nested(inner: () => Tree): Tree {
    this.#depth += 1;
    if (this.#depth > FORMULA_LIMITS.depth) {
      reject(this.since(this.end - 1), `A formula can nest at most ${FORMULA_LIMITS.depth} deep.`);
    }
    const tree = inner();
    this.#depth -= 1;
    return tree;
  }

  #either(): Tree {
    return this.#chain(OR, () => this.#chain(AND, () => this.#negation()));
  }

  #negation(): Tree {
    const from = this.next;
    if (!this.take(NOT)) return this.#comparison();
    return { kind: "prefix", operator: "not", operand: this.#nested(() => this.#negation()), ...this.since(from) };
  }

  #comparison(): Tree {
    const left = this.#sum();
    const operator = this.takeOneOf(COMPARISONS);
    if (!operator) return left;
    const right = this.#sum();
    const from = this.next;
    if (this.takeOneOf(COMPARISONS))
      reject(this.since(from), "Compare two things at a time, and join them with ‘and’.");
    return { kind: "infix", operator, left, right, ...this.since(left.from) };
  }

  #sum(): Tree {
    return this.#chain(SUMS, () => this.#chain(PRODUCTS, () => this.#signed()));
  }

  #signed(): Tree {
    const from = this.next;
    const sign = this.takeOneOf(SUMS);
    if (!sign) return this.#power();
    const operand = this.#nested(() => this.#signed());
    return sign === "+" ? operand : { kind: "prefix", operator: "−", operand, ...this.since(from) };
  }

  #power(): Tree {
    const left = this.#dice();
    if (!this.take(/\^/y)) return left;
    return { kind: "infix", operator: "^", left, right: this.#nested(() => this.#signed()), ...this.since(left.from) };
  }

  #dice(): Tree {
    const from = this.next;
    const count = this.take(DIE) ? undefined : this.#value();
    if (count && !this.take(DIE)) return count;
    const sides = this.#sides();
    const explodes = Boolean(this.take(EXPLODES));
    const how = this.takeOneOf(SELECTIONS);
    const select = how && { how, count: this.next === this.end ? (this.#number() ?? this.#brackets()) : undefined };
    return {
      kind: "dice",
      count,
      sides,
      select,
      explodes: explodes || Boolean(this.take(EXPLODES)),
      ...this.since(from),
    };
  }

  #sides(): Tree {
    const from = this.next;
    if (this.take(/%/y)) return { kind: "number", value: 100, ...this.since(from) };
    return this.#number() ?? this.#brackets() ?? this.expected("the number of sides, as in d20 or d%");
  }

  #value(): Tree {
    return (
      this.#number() ?? this.#brackets() ?? this.#words() ?? this.#name() ?? this.expected("a number, dice or a name")
    );
  }

  #number(): Tree | undefined {
    const from = this.next;
    const digits = this.take(NUMBER);
    if (!digits) return undefined;
    const place = this.since(from);
    if (Number(digits) > LIMITS.amount) reject(place, "No number can be above 1,000,000.");
    if ((digits.split(".")[1] ?? "").length > FORMULA_LIMITS.decimalPlaces) {
      reject(place, `A number has at most ${FORMULA_LIMITS.decimalPlaces} decimal places. For a third, write 1/3.`);
    }
    return { kind: "number", value: Number(digits), ...place };
  }

  #brackets(): Tree | undefined {
    const from = this.next;
    if (!this.take(OPEN)) return undefined;
    const inner = this.#nested(() => this.#either());
    if (!this.take(CLOSE)) this.expected("a closing bracket");
    return { kind: "brackets", inner, ...this.since(from) };
  }

  #words(): Tree | undefined {
    const from = this.next;
    const quoted = this.take(TEXT);
    return quoted === undefined ? undefined : { kind: "text", value: quoted.slice(1, -1), ...this.since(from) };
  }

  /** "spell level" */
  #rejectSpaced(name: string, from: number): void {
    NAME.lastIndex = this.next;
    const next = NAME.exec(this.text)?.[0].toLowerCase();
    const meant = next && [`${name}.${next}`, `${name}_${next}`].find((joined) => this.#names.has(joined));
    if (meant) reject({ from, to: NAME.lastIndex }, `A name has no spaces. Did you mean ‘${meant}’?`, meant);
  }

  #name(): Tree | undefined {
    const from = this.next;
    const name = this.take(NAME)?.toLowerCase();
    if (!name) return undefined;
    this.#rejectSpaced(name, from);
    if (!this.take(OPEN)) return { kind: "name", name, ...this.since(from) };
    const args: Tree[] = [];
    if (!this.take(CLOSE)) {
      do args.push(this.#nested(() => this.#either()));
      while (this.take(/[,;]/y));
      if (!this.take(CLOSE)) this.expected("a comma or a closing bracket");
    }
    return { kind: "call", name, args, ...this.since(from) };
  }
}

/** Rejects a text that is not a formula, whatever its names may mean. */
export function parse(text: string, names: Names): Tree {
  const { length } = FORMULA_LIMITS;
  if (text.length > length)
    reject({ from: length, to: text.length }, `A formula is at most ${length} characters long.`);
  return new Parser(text, names).whole();
}
