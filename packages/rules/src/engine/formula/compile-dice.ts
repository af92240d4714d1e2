import { LIMITS } from "@dweomer/events/limits";
import type { Pool } from "../dice/pool";
import { type Exact, floor } from "./exact";
import { FormulaFailure, reject } from "./fault";
import type { Selection, Tree, TreeOf } from "./tree";
import type { Run } from "./vocabulary";

export const TOO_MANY_DICE = `One roll takes at most ${LIMITS.dicePerRoll} dice.`;

function written(tree: Tree | undefined): number | undefined {
  if (!tree) return 1;
  return tree.kind === "number" ? tree.value : undefined;
}

/** How many dice these are, if that is written as a number. */
export function writtenCount(tree: Tree): number {
  return tree.kind === "dice" ? (written(tree.count) ?? 0) : 0;
}

/** Numbers that are written out are held to more than those that are worked out: "0d6" can only be a slip. */
function faultIn({ count, sides, select }: TreeOf<"dice">): string | undefined {
  const [dice, faces, selected] = [written(count), written(sides), select && written(select.count)];
  if ([dice, faces, selected].some((number) => number && !Number.isInteger(number))) return "use whole numbers";
  if (faces !== undefined && (faces < 2 || faces > LIMITS.dieSides)) return "a die must have from 2 to 1,000 sides";
  if (dice === 0) return "there must be at least one die";
  if (!select || selected === undefined || dice === undefined) return undefined;
  if (select.how.startsWith("d")) return selected < dice ? undefined : "at least one die must be left";
  return selected < 1 || selected > dice ? `the dice kept must be from 1 to ${dice}` : undefined;
}

function selection(how: Selection, count: number): Pool["select"] {
  return { keeps: how.startsWith("k"), highest: how.endsWith("h"), count: Math.max(0, count) };
}

export function compileDice<Scope>(
  tree: TreeOf<"dice">,
  text: string,
  number: (tree: Tree) => Run<Scope, Exact>,
): Run<Scope, Exact> {
  const fault = faultIn(tree);
  if (fault) reject(tree, `In ‘${text.slice(tree.from, tree.to)}’, ${fault}.`);
  const { explodes, select } = tree;
  const orOne = (part: Tree | undefined): Run<Scope, Exact> => (part ? number(part) : () => 1);
  const [countOf, sidesOf, selectedOf] = [orOne(tree.count), number(tree.sides), orOne(select?.count)];
  return (scope, roller) => {
    if (!roller) throw new Error("A formula with dice must be rolled.");
    const count = Math.max(0, floor(countOf(scope, roller)));
    const sides = floor(sidesOf(scope, roller));
    if (count > 0 && (sides < 1 || sides > LIMITS.dieSides)) throw new FormulaFailure(`No die has ${sides} sides.`);
    const selected = select && selection(select.how, floor(selectedOf(scope, roller)));
    return roller({ count, sides, explodes: explodes && sides > 1, select: selected }, tree);
  };
}
