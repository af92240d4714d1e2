import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONE_CLASSES } from "../meters/tones";
import type { WidgetProps } from "./widget-props";

/** Only the spells that have been cast, since the rest are at their usual price. */
export function Ladder({ widget: { label, tone, spells } }: WidgetProps<"ladder">): ReactNode {
  const rows = Object.entries(spells)
    .filter(([, { was }]) => was.length > 0)
    .sort(([, one], [, other]) => other.was.length - one.was.length || other.now - one.now);
  if (rows.length === 0) return null;
  return (
    <table aria-label={label} className="col-span-full mt-2 text-right text-ink-3 text-xs in-data-brief:hidden">
      <thead>
        <tr className="*:pb-1 *:font-normal">
          <th className="w-full text-left">{label}</th>
          <th>was</th>
          <th className="text-center">now</th>
          <th>then</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, { was, now, next }]) => (
          <tr key={name}>
            <th scope="row" className="wrap-anywhere text-left font-medium font-serif text-ink text-prose">
              {name}
            </th>
            <td className="whitespace-nowrap">{was.join(", ")}</td>
            <td className="px-3 py-px">
              <span
                className={clsx(
                  "block min-w-9 rounded-full border border-current px-2 text-center font-semibold text-base leading-5.5",
                  TONE_CLASSES[tone],
                )}
              >
                {now}
              </span>
            </td>
            <td className="whitespace-nowrap">{next.join(", ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
