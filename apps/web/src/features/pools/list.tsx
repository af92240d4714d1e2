import type { ReactNode } from "react";
import { percent } from "../odds/odds";
import type { WidgetProps } from "./widget-props";

/** As many as a card has room for. */
const SHOWN_ROWS = 4;

export function List({ widget: { label, terms, rows } }: WidgetProps<"list">): ReactNode {
  const all = Object.entries(rows);
  return (
    <div className="col-span-full mt-2.5 text-ink-3 text-xs in-data-brief:hidden">
      <p className="flex justify-between gap-3">
        <span>{label}</span> {terms}
      </p>
      <ul aria-label={label}>
        {all.slice(0, SHOWN_ROWS).map(([key, { name, detail, chance }]) => (
          <li key={key} className="mt-1 flex items-baseline gap-3">
            <span className="wrap-anywhere grow font-medium font-serif text-ink text-prose">{name}</span>{" "}
            <span className="shrink-0">{detail}</span>{" "}
            {chance !== undefined && <b className="font-semibold text-ink text-sm">{percent(chance)}%</b>}
          </li>
        ))}
      </ul>
      {all.length > SHOWN_ROWS && <p>and {all.length - SHOWN_ROWS} more</p>}
    </div>
  );
}
