import { MINUTE, spanText, timeText } from "@dweomer/events/clock";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useTable } from "../../client/context";
import type { WidgetProps } from "./widget-props";

export function Countdown({ widget: { label, at }, layout }: WidgetProps<"countdown">): ReactNode {
  const { clock } = useTable().view;
  const minutes = Math.ceil((at - clock) / MINUTE);
  return (
    <p
      className={clsx(
        "text-ink-3 text-xs in-data-brief:hidden",
        layout === "rows" ? "col-span-full text-right" : "self-end",
      )}
    >
      {label} in <b className="font-semibold text-ink-2">{spanText(minutes * MINUTE)}</b>, at{" "}
      {timeText(clock + minutes * MINUTE)}
    </p>
  );
}
