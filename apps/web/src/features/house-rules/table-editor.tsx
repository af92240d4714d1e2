import type { Cell, Column, Rulebook } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { clsx } from "clsx";
import { type ClipboardEvent, type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useSend } from "../../client/context";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { CONTROL } from "../../ui/input";
import { cellOf, withPasted } from "./cells";

interface TableEditorProps {
  table: Rulebook["tables"][number];
  onSaved: () => void;
  onClose: () => void;
}

const textOf = (cell: Cell | undefined): string => String(cell ?? "");
const holdsProse = (column: Column): boolean => column.kind === "text" && !column.among;

export function TableEditor({ table, onSaved, onClose }: TableEditorProps): ReactNode {
  const { id, title, hint, rowHead, rows, columns, cells, edited } = table;
  const form = useId();
  const { send, pending } = useSend();
  const [typed, setTyped] = useState(() => cells.map((row) => row.map(textOf)));
  const isChanged = (row: number, column: number): boolean => typed[row]?.[column] !== textOf(cells[row]?.[column]);
  const unsaved = typed.some((row, y) => row.some((_, x) => isChanged(y, x)));

  async function save(next: Cell[][] | null): Promise<void> {
    if (!isRefused(await send({ type: "edit-rules", tables: { [id]: next } }))) onSaved();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    save(typed.map((row) => row.map((text, column) => cellOf(text, columns[column]))));
  }

  function paste(event: ClipboardEvent, row: number, column: number): void {
    const pasted = event.clipboardData.getData("text");
    if (!/[\t\n]/.test(pasted.trim())) return;
    event.preventDefault();
    setTyped(withPasted(typed, row, column, pasted));
  }

  function cell(column: Column, row: number, at: number): ReactNode {
    const Control = holdsProse(column) ? "textarea" : "input";
    return (
      <td key={column.label} className="p-0.5">
        <Control
          aria-label={`${column.label}, ${rowHead} ${rows[row]}`}
          autoComplete="off"
          inputMode={column.kind === "number" && column.min >= 0 ? "numeric" : undefined}
          value={typed[row]?.[at]}
          onChange={({ target }) => setTyped(typed.with(row, typed[row]?.with(at, target.value) ?? []))}
          onPaste={(event) => paste(event, row, at)}
          className={clsx(
            CONTROL,
            holdsProse(column)
              ? "field-sizing-content block min-w-48! resize-none py-1.5 font-serif"
              : "min-w-12! px-1! text-center",
            isChanged(row, at) && "border-lamp font-semibold",
          )}
        />
      </td>
    );
  }

  const footer = (
    <>
      {edited && (
        <Button size="touch" className="sm:mr-auto" onClick={() => save(null)}>
          Reset this table
        </Button>
      )}
      <Button type="submit" form={form} variant="main" size="touch" busy={pending} disabled={!unsaved}>
        Save the table
      </Button>
    </>
  );
  return (
    <Dialog
      open
      wide={columns.length > 3 || columns.some(holdsProse)}
      onClose={onClose}
      {...{ title, footer, unsaved }}
    >
      <p className="mb-3 text-ink-2 text-sm">{hint} A block of cells can be pasted from a spreadsheet.</p>
      <form id={form} onSubmit={submit} className="max-h-[55dvh] scroll-pt-12 scroll-pl-16 overflow-auto">
        <table className="w-full">
          <thead className="sticky top-0 z-10 bg-surface align-bottom text-ink-2 text-sm">
            <tr>
              <th scope="col" className="w-px whitespace-nowrap pr-3 text-left">
                {rowHead}
              </th>
              {columns.map((column) => (
                <th key={column.label} scope="col" className={clsx("px-1 pb-1", holdsProse(column) && "text-left")}>
                  {column.label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((label, row) => (
              <tr key={label}>
                <th
                  scope="row"
                  className="sticky left-0 bg-surface pr-3 sm:whitespace-nowrap text-left font-normal text-ink-2"
                >
                  {label}
                </th>
                {columns.map((column, at) => cell(column, row, at))}
              </tr>
            ))}
          </tbody>
        </table>
      </form>
    </Dialog>
  );
}
