import { timeText } from "@dweomer/events/clock";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Heading } from "../log/heading";
import { Sentence } from "../log/sentence";
import { headingOf } from "../log/wording";
import { Working } from "../log/working";
import type { Playhead } from "./playhead";

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

/** The lines around the playhead. The one that it rests on is open, and any other is a place to jump to. */
export function Script({ playhead: { frames, at, end, seek } }: { playhead: Playhead }): ReactNode {
  const lines = frames.flatMap((frame) => frame.lines).filter(({ seq }) => seq <= end);
  const current = lines.findLast(({ seq }) => seq <= at);
  const coming = lines.find(({ seq }) => seq > at);
  return (
    <section aria-label="Log" className="relative flex-1 overflow-y-auto px-2.5 pb-4">
      <h2 className="sr-only">Log</h2>
      {lines.length === 0 && <p className="p-6 text-center text-ink-3">Nothing has happened yet.</p>}
      <ol>
        {lines.map((line, index) => {
          const before = lines[index - 1];
          const opens = line.seq <= at && (!before || headingOf(before) !== headingOf(line));
          return (
            <li
              key={line.seq}
              aria-current={line === current}
              ref={line === (current ?? coming) ? bringIntoSight : undefined}
            >
              {opens && <Heading time={timeText(line.clock)}>{headingOf(line)}</Heading>}
              {line === coming && <Heading>Still to come</Heading>}
              <div
                className={clsx("rounded-lg border", line === current ? "border-lamp bg-lit" : "border-transparent")}
              >
                <button
                  type="button"
                  onClick={() => seek(line.seq)}
                  className={clsx(
                    "w-full rounded-lg px-2.5 pointer-coarse:py-2.5 py-1.5 text-left",
                    line.seq > at && "**:font-normal **:text-ink-3 hover:bg-raised",
                  )}
                >
                  <Sentence line={line} />
                </button>
                {line === current && (
                  <div className="px-2.5 pb-2.5">
                    <Working line={line} />
                  </div>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
