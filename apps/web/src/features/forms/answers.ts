import type { Field, OptionValue, SlotChoice, SpellChoice } from "@dweomer/events";

/** What a field holds. Undefined is a field left empty. */
export type Answer = OptionValue | SpellChoice | (OptionValue | SpellChoice)[] | SlotChoice[] | null | undefined;

/** The fields that have been touched, by `keyOf`. */
export type Answers = Record<string, Answer>;

type Tree = Record<string, unknown>;

/** With its kind, since one control cannot show what another holds: a list of spells is no choice of cantrips. */
export function keyOf({ kind, path }: Pick<Field, "kind" | "path">): string {
  return JSON.stringify([kind, ...path]);
}

/** What a field holds before it is touched, which is what its control shows. */
function opening(field: Field): Answer {
  if ("value" in field && field.value !== undefined) return field.value;
  if (field.optional) return undefined;
  if (field.kind === "toggle") return false;
  if (field.kind === "choice") return field.choices[0]?.value;
  if (field.kind === "choices" || field.kind === "spells") return [];
  return undefined;
}

export function answerTo(field: Field, answers: Answers): Answer {
  return keyOf(field) in answers ? answers[keyOf(field)] : opening(field);
}

/** What a field's control shows. Untouched beads show the number that the rules will take, given the other answers. */
export function shownIn(field: Field, answers: Answers): Answer {
  const answer = answerTo(field, answers);
  if (field.kind !== "beads" || answer !== undefined) return answer;
  const { usual, max, risesWith } = field;
  const lead = risesWith && answers[keyOf({ kind: "number", path: risesWith.path })];
  return Math.min(max, usual + (risesWith && typeof lead === "number" ? Math.max(0, lead - risesWith.from) : 0));
}

export function changed(fields: Field[], answers: Answers): Field[] {
  return fields.filter((field) => JSON.stringify(answerTo(field, answers)) !== JSON.stringify(opening(field)));
}

function placed(tree: Tree, [step, ...rest]: string[], value: unknown): Tree {
  if (step === undefined) return tree;
  // A step of "0" opens a list.
  const branch = (tree[step] ?? (rest[0] === "0" ? [] : {})) as Tree;
  const copy = Array.isArray(tree) ? [] : {};
  return Object.assign(copy, tree, { [step]: rest.length > 0 ? placed(branch, rest, value) : value });
}

/** `base` with each field's answer at its path. The server checks the result, as it does any command. */
export function filled<Base extends object>(base: Base, fields: Field[], answers: Answers): Base {
  return fields.reduce((tree, field) => {
    const answer = answerTo(field, answers);
    if (answer === undefined) return tree;
    if (field.kind === "spell" && answer && typeof answer === "object" && "name" in answer) {
      return placed(placed(tree, field.path, answer.name), [...field.path.slice(0, -1), "level"], answer.level);
    }
    return placed(tree, field.path, answer);
  }, base as Tree) as Base;
}

/** The answers that `filled` would have put into this. */
export function answersIn(tree: object, fields: Field[]): Answers {
  const at = ({ path }: Field): unknown => path.reduce<unknown>((branch, step) => (branch as Tree)?.[step], tree);
  return Object.fromEntries(
    fields.flatMap((field) => (at(field) === undefined ? [] : [[keyOf(field), at(field) as Answer]])),
  );
}
