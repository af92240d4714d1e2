import type { CommandOf, Draft, Field } from "@dweomer/events";
import { LIMITS } from "@dweomer/events/limits";
import { type Answers, filled } from "../forms/answers";

type Resolve = Draft<CommandOf<"resolve-spell">>;

const SAVED = { rolled: undefined, saves: true, fails: false };
const SAVE_CHOICES = [
  { value: "saves", label: "Saves" },
  { value: "fails", label: "Does not save" },
  { value: "rolled", label: "As it was rolled" },
];

export function targetsField(value: string[] | undefined, people: Record<string, string>): Field {
  // Someone who has since left the table is still what the line says.
  const names = { ...Object.fromEntries((value ?? []).map((id) => [id, id])), ...people };
  const choices = Object.entries(names).map(([id, label]) => ({ value: id, label }));
  return { kind: "choices", path: ["targets"], label: "Targets", value, choices, optional: true };
}

/** What the DM can change of a spell that was dealt: the amount, the targets and each one's save. */
export function resolveFields({ amount, targets = [] }: Resolve, people: Record<string, string>): Field[] {
  const hint = "Left empty, it is what the dice came to.";
  return [
    {
      kind: "number",
      path: ["amount"],
      label: "Amount",
      hint,
      value: amount,
      min: 0,
      max: LIMITS.amount,
      optional: true,
    },
    targetsField(
      targets.map(({ character }) => character),
      people,
    ),
    ...targets.map(
      ({ character, saved }): Field => ({
        kind: "choice",
        path: ["saves", character],
        label: `${people[character] ?? character}’s save`,
        value: saved === undefined ? "rolled" : saved ? "saves" : "fails",
        choices: SAVE_CHOICES,
      }),
    ),
  ];
}

/** The command that the answers to `resolveFields` make. */
export function resolved(command: Resolve, fields: Field[], answers: Answers): Resolve {
  const given: { amount?: number; targets?: string[]; saves?: Record<string, keyof typeof SAVED> } = filled(
    {},
    fields,
    answers,
  );
  const targets = (given.targets ?? []).map((character) => ({
    ...command.targets?.find((each) => each.character === character),
    character,
    saved: SAVED[given.saves?.[character] ?? "rolled"],
  }));
  return { ...command, amount: given.amount, targets };
}
