import { ClipboardPaste, Plus, TableProperties } from "lucide-react";
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../../ui/button";
import { focusAt, pathOf } from "../blanks/focus";
import { type Item, RuleMenu } from "../blanks/rule-menu";
import type { Path } from "../draft/paths";

/** The cell that last had the focus. */
export interface Cursor {
  row: number;
  column: number;
}

interface GridFrameProps {
  /** The table's path. */
  path: Path;
  last: Cursor;
  /** Adds a row after that one, and gives its path. */
  addRow(after: number): Path;
  items(cursor: Cursor): Item[];
  pasting(text: string, onClose: () => void): ReactNode;
  children: ReactNode;
}

/** What both kinds of table have: their buttons, pasting, and the keys of a spreadsheet. */
export function GridFrame({ path, last, addRow, items, pasting, children }: GridFrameProps): ReactNode {
  const [pasted, setPasted] = useState<string>();
  const [cursor, setCursor] = useState(last);

  function cellOf(target: EventTarget): Path | undefined {
    const at = target instanceof Element ? pathOf(target)?.slice(path.length) : undefined;
    return at?.[0] === "rows" ? at.slice(1) : undefined;
  }

  function follow({ target }: { target: EventTarget }): void {
    const [row, column] = cellOf(target) ?? [];
    if (row !== undefined) setCursor({ row: Number(row), column: Number(column) || 0 });
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData("text/plain");
    const isFigures = /^[-+\d\s,;]+$/.test(text) && /\d[\s,;]+[-+\d]/.test(text);
    if (!isFigures && !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    setPasted(text);
  }

  function step(event: KeyboardEvent): void {
    const [row, ...rest] = cellOf(event.target) ?? [];
    const arrows = event.target instanceof HTMLInputElement ? { ArrowDown: 1, ArrowUp: -1 } : {};
    const moves: Record<string, number | undefined> = { ...arrows, Enter: event.shiftKey ? -1 : 1 };
    const by = moves[event.key];
    if (row === undefined || !by) return;
    event.preventDefault();
    const next = Number(row) + by;
    if (next >= 0 && next <= last.row) focusAt([...path, "rows", next, ...rest]);
  }

  const within = { row: Math.min(cursor.row, last.row), column: Math.min(cursor.column, last.column) };
  const more = (
    <Button variant="quiet">
      <TableProperties /> Change
    </Button>
  );
  return (
    <div className="mt-1 font-sans">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the inputs inside it */}
      <div onFocus={follow} onPaste={paste} onKeyDown={step} className="overflow-x-auto rounded-md border bg-surface">
        {children}
      </div>
      <div className="-ml-2 mt-0.5 flex flex-wrap *:px-2">
        <Button variant="quiet" onClick={() => focusAt(flushSync(() => addRow(last.row)))}>
          <Plus /> Add a row
        </Button>
        <Button variant="quiet" onClick={() => setPasted("")}>
          <ClipboardPaste /> Paste a table
        </Button>
        <RuleMenu trigger={more} groups={() => [{ items: items(within) }]} />
      </div>
      {pasted !== undefined && pasting(pasted, () => setPasted(undefined))}
    </div>
  );
}
