import type { ReactNode } from "react";
import { percent } from "../odds/odds";
import type { WidgetProps } from "./widget-props";

export function Chance({ widget: { chance, text, working } }: Pick<WidgetProps<"chance">, "widget">): ReactNode {
  return (
    <p className="col-span-full mt-1 flex items-center gap-3 in-data-brief:hidden">
      <span className="font-serif text-2xl">{percent(chance)}%</span>{" "}
      <span className="text-ink-2 text-sm">
        {text} <span className="block text-ink-3 text-xs">{working}</span>
      </span>
    </p>
  );
}
