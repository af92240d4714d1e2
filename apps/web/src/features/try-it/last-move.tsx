import type { Line, Refused } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { Prose } from "../../ui/prose";

function Told({ line }: { line: Line }): ReactNode {
  if (line.kind === "secret") return null;
  const rolls = line.rolls?.map(({ label, reading }) => `${label}: ${reading}`).join(" ");
  return (
    <>
      <p className="font-serif text-ink-2 text-prose">
        <Prose prose={line.prose} />
      </p>
      {rolls && (
        <p className="flex gap-1.5 text-ink-3 text-xs">
          <Dices className="mt-0.5 size-3.5 shrink-0" /> {rolls}
        </p>
      )}
    </>
  );
}

/** What the sample caster's last move came to, as the log would tell it. */
export function LastMove({ last = [] }: { last?: Line[] | Refused }): ReactNode {
  return (
    <div role="status" className="wrap-anywhere not-empty:mt-1">
      {isRefused(last) ? (
        <p className="text-hp text-sm">{last.refusal.message}</p>
      ) : (
        last.map((line) => <Told key={line.seq} line={line} />)
      )}
    </div>
  );
}
