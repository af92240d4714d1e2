import type { Preview } from "@dweomer/events";
import type { ReactNode } from "react";
import { Prose } from "../../ui/prose";
import { Sums } from "../lines/working";
import { RuleChanged } from "./actions";

/** The corrected line, as far as it depends on no roll. */
export function WillRead({ preview: { line, ruleChanged } }: { preview: Preview }): ReactNode {
  if (!line) return null;
  const Words = line.dropped ? "s" : "span";
  return (
    <section aria-label="The line will read" className="mt-auto flex flex-col gap-2 rounded-lg bg-raised px-4 py-3">
      <h3 className="-mb-1.5 text-ink-3 text-xs">The line will read</h3>
      <p className="wrap-anywhere font-serif text-ink-2 text-prose">
        <Words>
          <Prose prose={line.prose} />
        </Words>{" "}
        <span className="font-sans text-ink-3 text-sm">
          {line.partial ? "How it ends depends on a roll." : line.dropped}
        </span>
      </p>
      <Sums sums={line.sums} />
      {ruleChanged && <RuleChanged />}
    </section>
  );
}
