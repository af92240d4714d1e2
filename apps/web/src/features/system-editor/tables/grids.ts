import type { SystemPart } from "@dweomer/events";

export type NumberTable = SystemPart<"tables">;
export type WordTable = SystemPart<"wordTables">;

export function widthOf({ rows, columns }: NumberTable): number {
  return Math.max(columns?.length ?? 0, ...rows.map((row) => row.length));
}

export function rowNumber({ first = 1 }: NumberTable, row: number): string {
  return typeof first === "number" ? String(first + row) : "?";
}

/** Puts a copy of the row below it. */
export function withRowAfter(table: NumberTable, row: number): NumberTable {
  const rows = table.rows.toSpliced(row + 1, 0, table.rows[row] ?? [0]);
  return {
    ...table,
    rows,
    ...(table.rowLabels && { rowLabels: table.rowLabels.toSpliced(row + 1, 0, rowNumber(table, row + 1)) }),
  };
}

export function withoutRow(table: NumberTable, row: number): NumberTable {
  return {
    ...table,
    rows: table.rows.toSpliced(row, 1),
    ...(table.rowLabels && { rowLabels: table.rowLabels.toSpliced(row, 1) }),
  };
}

export function withColumnAfter(table: NumberTable, column: number): NumberTable {
  const rows = table.rows.map((cells) => cells.toSpliced(column + 1, 0, 0));
  return {
    ...table,
    rows,
    ...(table.columns && { columns: table.columns.toSpliced(column + 1, 0, String(column + 2)) }),
  };
}

export function withoutColumn(table: NumberTable, column: number): NumberTable {
  const rows = table.rows.map((cells) => cells.toSpliced(column, 1));
  return { ...table, rows, ...(table.columns && { columns: table.columns.toSpliced(column, 1) }) };
}

/** The totals that read each row. The first row is also read by anything lower. */
export function rangesOf({ rows }: Pick<WordTable, "rows">): { from: number; to: number }[] {
  let reached = 0;
  return rows.map(({ upTo }) => {
    const to = typeof upTo === "number" ? upTo : reached + 1;
    const from = Math.min(reached + 1, to);
    reached = to;
    return { from, to };
  });
}

/** A single die that fitted the table still fits it with these rows. */
export function withWordRows(table: WordTable, rows: WordTable["rows"]): WordTable {
  const dieFor = (of: WordTable["rows"]): string => `d${rangesOf({ rows: of }).at(-1)?.to}`;
  return { ...table, rows, dice: table.dice === dieFor(table.rows) ? dieFor(rows) : table.dice };
}
