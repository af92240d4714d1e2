import { type CharacterChange, type CharacterView, diff, type View } from "@dweomer/events";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function areAlike(values: unknown[]): boolean {
  return values.every((value) => diff({ value }, { value: values[0] }) === undefined);
}

/** What all the outcomes agree on. Each part on which they differ is left as it was, and its path goes into `unsure`. */
function agreed(before: unknown, outcomes: unknown[], path: string[], unsure: string[][]): unknown {
  if (areAlike(outcomes)) return outcomes[0];
  if (!isRecord(before) || !outcomes.every(isRecord)) {
    unsure.push(path);
    return before;
  }
  const keys = new Set(outcomes.flatMap((outcome) => Object.keys(outcome)));
  const partOf = (key: string): unknown =>
    agreed(
      before[key],
      outcomes.map((outcome) => outcome[key]),
      [...path, key],
      unsure,
    );
  return Object.fromEntries([...keys].map((key) => [key, partOf(key)]));
}

/** Each character who changes in any of the outcomes. Nothing is taken for certain of the `doubted`. */
export function changesOf(
  now: View,
  outcomes: View[],
  doubted: (id: string) => boolean,
): Record<string, CharacterChange> {
  const changes: Record<string, CharacterChange> = {};
  for (const id of new Set([now, ...outcomes].flatMap((view) => Object.keys(view.characters)))) {
    const before = now.characters[id];
    const afters = outcomes.map((view) => view.characters[id]);
    if (doubted(id)) changes[id] = { before, after: before, unsure: [[]] };
    else if (!areAlike([before, ...afters])) {
      const unsure: string[][] = [];
      changes[id] = { before, after: agreed(before, afters, [], unsure) as CharacterView | undefined, unsure };
    }
  }
  return changes;
}
