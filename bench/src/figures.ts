export function quantile(values: number[], share: number): number {
  const value = values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}

export const median = (values: number[]): number => quantile(values, 0.5);

/**
 * The median of each figure, for each subject. The subjects take turns within a round, and a different one goes first
 * each time, so that the machine's moods fall on all alike. A first round warms them up, and is thrown away.
 */
export async function interleave<Subject, Name extends string>(
  rounds: number,
  subjects: Subject[],
  measure: (subject: Subject) => Promise<Record<Name, number>>,
): Promise<(subject: Subject, name: Name) => number> {
  const kept: { subject: Subject; figures: Record<Name, number> }[] = [];
  for (let round = 0; round <= rounds; round++) {
    const first = round % subjects.length;
    for (const subject of [...subjects.slice(first), ...subjects.slice(0, first)]) {
      const figures = await measure(subject);
      if (round > 0) kept.push({ subject, figures });
    }
  }
  return (subject, name) => median(kept.filter((each) => each.subject === subject).map(({ figures }) => figures[name]));
}
