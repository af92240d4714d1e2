export function figure(value: number, unit = ""): string {
  const digits = value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return `${value.toLocaleString("en", digits)} ${unit}`.trim();
}

export function markdownTable(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export interface Target {
  what: string;
  unit: string;
  measured: number;
  /** What it is compared with. Without one, `atMost` is in the unit and not a ratio. */
  against?: number;
  /** Left out of a figure that is only for information. */
  atMost?: number;
}

function rowOf({ what, unit, measured, against, atMost }: Target): string[] {
  const compared = against === undefined ? ["", ""] : [figure(against, unit), `${(measured / against).toFixed(2)}×`];
  const cells = [what, figure(measured, unit), ...compared];
  if (atMost === undefined) return [...cells, "", ""];
  const limit = against === undefined ? figure(atMost, unit) : `${atMost}×`;
  return [...cells, `≤ ${limit}`, measured <= atMost * (against ?? 1) ? "yes" : "**no**"];
}

export function targetTable(measured: string, against: string, targets: Target[]): string {
  return markdownTable(["What", measured, against, "Ratio", "Target", "Met"], targets.map(rowOf));
}

export const count = (value: number): string => value.toLocaleString("en");
