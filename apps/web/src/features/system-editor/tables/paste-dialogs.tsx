import { isRefused, type Refused } from "@dweomer/events/refusal";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { CONTROL, Labelled, Toggle } from "../../../ui/input";
import { type Layout, type PastedNumbers, readNumbers } from "../paste/numbers";
import { type PastedWords, readWords } from "../paste/words";
import { rangesOf } from "./grids";

interface PasteProps<Table> {
  /** What has been pasted so far. */
  text: string;
  onPaste(table: Table): void;
  onClose(): void;
}

interface PasteDialogProps<Table> extends PasteProps<Table> {
  hint: string;
  read: Table | Refused;
  onType(text: string): void;
  /** The table as it was read: headings, and then rows. */
  preview(table: Table): (string | number)[][];
  children?: ReactNode;
}

function PasteDialog<Table extends object>({
  text,
  hint,
  read,
  onType,
  onPaste,
  onClose,
  preview,
  children,
}: PasteDialogProps<Table>): ReactNode {
  const table = isRefused(read) ? undefined : read;
  const [head = [], ...rows] = table ? preview(table) : [];
  function accept(): void {
    if (table) onPaste(table);
    onClose();
  }
  const footer = (
    <Button variant="main" size="touch" disabled={!table} onClick={accept}>
      Replace the table
    </Button>
  );
  return (
    <Dialog open wide title="Paste a table" onClose={onClose} footer={footer}>
      <div className="flex flex-col gap-3">
        <Labelled
          label="What you copied"
          hint={hint}
          error={text.trim() && isRefused(read) ? read.refusal.message : undefined}
        >
          {(wiring) => (
            <textarea
              data-autofocus
              rows={5}
              className={`${CONTROL} py-2`}
              value={text}
              onChange={({ target }) => onType(target.value)}
              {...wiring}
            />
          )}
        </Labelled>
        {text.trim() && children}
        {table && (
          <table className="text-left text-sm [&_:is(td,th)]:border-b [&_:is(td,th)]:py-1 [&_:is(td,th)]:pr-4">
            <caption className="text-left font-medium font-serif text-lg">It reads as</caption>
            <thead className="text-ink-3">
              <tr>
                {[...head.keys()].map((column) => (
                  <th key={column} scope="col">
                    {head[column]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((cells) => (
                <tr key={cells[0]}>
                  {[...cells.keys()].map((column) => (
                    <td key={column} className="first:whitespace-nowrap first:text-ink-3">
                      {cells[column]}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Dialog>
  );
}

const LAYOUT_WORDS: [keyof Layout, string][] = [
  ["headed", "It has headings"],
  ["keyed", "It says which level or score each number is for"],
  ["across", "It runs across the page"],
];

function numbersPreview({ rows, first = 1, rowHead, rowLabels, columns }: PastedNumbers): (string | number)[][] {
  const headings = columns ?? rows[0]?.map((_, column) => `Column ${column + 1}`) ?? [];
  return [
    [rowHead ?? "Row", ...headings],
    ...rows.map((cells, row) => [`${first + row} ${rowLabels?.[row] ?? ""}`.trim(), ...cells]),
  ];
}

export function PasteNumbers(props: PasteProps<PastedNumbers>): ReactNode {
  const [text, setText] = useState(props.text);
  const [given, setGiven] = useState<Partial<Layout>>({});
  const { layout, table } = readNumbers(text, given);
  const hint =
    "Cells from a spreadsheet, or a row of numbers such as 4 6 14 17. A row can be for a range, such as 1-3.";
  return (
    <PasteDialog {...props} {...{ text, hint }} read={table} onType={setText} preview={numbersPreview}>
      <div>
        {LAYOUT_WORDS.map(([field, label]) => (
          <Toggle
            key={field}
            label={label}
            checked={layout[field]}
            onChange={({ target }) => setGiven({ ...given, [field]: target.checked })}
          />
        ))}
      </div>
    </PasteDialog>
  );
}

function wordsPreview(table: PastedWords): string[][] {
  const rows = rangesOf(table).map(({ from, to }, row) => [
    from < to ? `${from}–${to}` : `${to}`,
    table.rows[row]?.text ?? "",
  ]);
  return [[table.dice, "What happens"], ...rows];
}

export function PasteWords(props: PasteProps<PastedWords>): ReactNode {
  const [text, setText] = useState(props.text);
  const hint = "One result to a line. A line can start with its number, or with a range such as 1-3.";
  return <PasteDialog {...props} {...{ text, hint }} read={readWords(text)} onType={setText} preview={wordsPreview} />;
}
