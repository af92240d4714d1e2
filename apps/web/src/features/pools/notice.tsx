import { clsx } from "clsx";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { WidgetProps } from "./widget-props";

export function Notice({ widget: { text, warning } }: Pick<WidgetProps<"notice">, "widget">): ReactNode {
  return (
    <p className={clsx("col-span-full mt-1 flex gap-1.5 text-xs", warning ? "text-hp" : "text-ink-3")}>
      {warning && <TriangleAlert aria-hidden="true" className="mt-0.5 size-3.5 shrink-0" />}
      {text}
    </p>
  );
}
