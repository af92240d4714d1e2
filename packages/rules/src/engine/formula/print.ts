import { exactText } from "./exact";
import { FormulaFailure } from "./fault";
import { rollsDice, type Tree } from "./tree";
import type { Checked, Compiled } from "./vocabulary";

/** Gives the text to show in place of a part of a formula, if any. */
export type Substitute = (tree: Tree) => string | undefined;

const BARE_COUNT = /^[1-9]\d*$/;
const BARE_SIDES = /^([2-9]|\d{2,3})$/;

/** A value that stands next to a sign needs brackets if it has a sign of its own. */
function enclosed(text: string, unless?: RegExp): string {
  return unless?.test(text) ? text : `(${text})`;
}

/** A formula, evenly spaced and with a printer's signs. It reads back as the same formula. */
export function print(tree: Tree, substitute: Substitute): string {
  const part = (inner: Tree): string => print(inner, substitute);
  const operand = (inner: Tree, plain = /^[^/]*$/): string => {
    const value = substitute(inner);
    return value === undefined ? part(inner) : enclosed(value, plain);
  };
  const substituted = substitute(tree);
  if (substituted !== undefined) return substituted;
  switch (tree.kind) {
    case "number":
      return String(tree.value);
    case "text":
      return tree.value.includes('"') ? `'${tree.value}'` : `"${tree.value}"`;
    case "name":
      return tree.name;
    case "call":
      return `${tree.name}(${tree.args.map(part).join(", ")})`;
    case "brackets":
      return `(${part(tree.inner)})`;
    case "prefix":
      return tree.operator === "not" ? `not ${part(tree.operand)}` : `−${operand(tree.operand, /^[\d.]+$/)}`;
    case "infix": {
      const { operator } = tree;
      const [left, right] = [operand(tree.left, operator === "^" ? /^[\d.]+$/ : undefined), operand(tree.right)];
      const flipped = operator === "+" ? "−" : operator === "−" ? "+" : undefined;
      // "14 − 1" reads better than "14 + −1".
      return flipped && right.startsWith("−") ? `${left} ${flipped} ${right.slice(1)}` : `${left} ${operator} ${right}`;
    }
    case "dice": {
      const { count, sides, explodes, select } = tree;
      // A number that was worked out may be one that could not be written bare, as in "0d6" or "2d6kh3".
      const figure = (inner: Tree | undefined, bare?: RegExp): string => {
        if (!inner) return "";
        const isWritten = inner.kind === "number" || (inner.kind === "brackets" && substitute(inner) === undefined);
        return isWritten ? part(inner) : enclosed(part(inner), bare);
      };
      return `${figure(count, select ? undefined : BARE_COUNT)}d${figure(sides, BARE_SIDES)}${explodes ? "!" : ""}${select?.how ?? ""}${figure(select?.count)}`;
    }
  }
}

/** A value as a formula would spell it, or nothing if it has none: the side of an `if` that is not chosen may fail. */
export function valueText<Scope>(compiled: Compiled<Scope>, scope: Scope): string | undefined {
  try {
    if (compiled.type === "number") return exactText(compiled.run(scope));
    const value = compiled.run(scope);
    return typeof value === "boolean" ? String(value) : `"${[value].flat().join(", ")}"`;
  } catch (error) {
    if (error instanceof FormulaFailure) return undefined;
    throw error;
  }
}

/** Whether this part is a word of the vocabulary, with its arguments if it has any. */
export function isWord<Scope>({ names }: Checked<Scope>, tree: Tree): boolean {
  return "name" in tree && names.has(tree.name);
}

/** Puts each name's value in its place. */
export function namesFilled<Scope>(formula: Checked<Scope>, scope: Scope): Substitute {
  return (tree) => {
    const compiled = isWord(formula, tree) ? formula.parts.get(tree) : undefined;
    return compiled && !rollsDice(tree) ? valueText(compiled, scope) : undefined;
  };
}
