import type { Place } from "./fault";

export type Arithmetic = "+" | "−" | "×" | "/" | "^";
export type Comparison = "=" | "≠" | "<" | "≤" | ">" | "≥";
export type Operator = Arithmetic | Comparison | "and" | "or";

/** Keep or drop, the highest or the lowest. */
export type Selection = "kh" | "kl" | "dh" | "dl";

/** A formula as it was written, before any name is looked up. Names are in lower case. */
export type Tree = Place &
  (
    | { kind: "number"; value: number }
    | { kind: "text"; value: string }
    | { kind: "name"; name: string }
    | { kind: "call"; name: string; args: Tree[] }
    | { kind: "brackets"; inner: Tree }
    | { kind: "prefix"; operator: "−" | "not"; operand: Tree }
    | { kind: "infix"; operator: Operator; left: Tree; right: Tree }
    | { kind: "dice"; count?: Tree; sides: Tree; explodes: boolean; select?: { how: Selection; count?: Tree } }
  );

export type TreeOf<Kind extends Tree["kind"]> = Extract<Tree, { kind: Kind }>;

export function branchesOf(tree: Tree): Tree[] {
  switch (tree.kind) {
    case "call":
      return tree.args;
    case "brackets":
      return [tree.inner];
    case "prefix":
      return [tree.operand];
    case "infix":
      return [tree.left, tree.right];
    case "dice":
      return [tree.count, tree.sides, tree.select?.count].filter((part) => part !== undefined);
    default:
      return [];
  }
}

/** A tree and everything in it, each part before its own parts. */
export function partsOf(tree: Tree, parts: Tree[] = []): Tree[] {
  parts.push(tree);
  for (const branch of branchesOf(tree)) partsOf(branch, parts);
  return parts;
}

export function rollsDice(tree: Tree): boolean {
  return tree.kind === "dice" || branchesOf(tree).some(rollsDice);
}
