import type { ToldLine } from "@dweomer/events";
import { Flag, PenLine, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Sentence } from "../lines/sentence";

interface NewsBannerProps {
  news: ToldLine[];
  seat: string;
  /** How many of this seat's disputes are open. */
  waiting: number;
  onDismiss(): void;
}

export function NewsBanner({ news, seat, waiting, onDismiss }: NewsBannerProps): ReactNode {
  const isAnswered = news.some(({ answers }) => answers?.includes(seat));
  const isOfDispute = isAnswered || waiting > 0;
  const Icon = isOfDispute ? Flag : PenLine;
  return (
    <section
      aria-label={isOfDispute ? "Your dispute" : "Corrections"}
      className="flex items-start gap-3 border-b bg-lit py-2 pr-2 pl-4"
    >
      <Icon className="mt-0.5 size-4 shrink-0 text-lamp" />
      <div role="status" className="flex max-h-[30dvh] min-w-0 flex-1 flex-col gap-1 overflow-y-auto">
        {news.length > 0 && (
          <p className="font-semibold text-sm">
            {isAnswered ? "The DM has answered your dispute." : "The DM has changed something of yours."}
          </p>
        )}
        {news.map((line) => (
          <div key={line.seq}>
            <Sentence line={line} />
          </div>
        ))}
        {waiting > 0 && (
          <p className="font-semibold text-sm">
            {isAnswered ? "Another is still waiting." : "The DM has your dispute."}
          </p>
        )}
      </div>
      {news.length > 0 && (
        <Button variant="quiet" aria-label="Dismiss" onClick={onDismiss}>
          <X />
        </Button>
      )}
    </section>
  );
}
