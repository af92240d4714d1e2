import type { ReactNode } from "react";
import { Emblem } from "./emblem";

interface NoticeProps {
  title: string;
  /** "h1" where the page has no other title. */
  heading?: "h1" | "h2";
  children?: ReactNode;
}

/** Fills a screen or a pane that has nothing else to show, and says what it wants next. */
export function Notice({ title, heading: Heading = "h2", children }: NoticeProps): ReactNode {
  return (
    <div className="m-auto flex w-full max-w-md animate-rise flex-col items-center gap-4 px-6 py-10 text-pretty text-center text-ink-2">
      <Emblem className="size-16 rounded-full shadow-glow" />
      <Heading className="wrap-anywhere font-medium font-serif text-2xl text-ink">{title}</Heading>
      {children}
    </div>
  );
}

/** Stands in for something that is on its way, or says why it is not coming. */
export function Waiting({ error, children }: { error?: Error | null; children: string }): ReactNode {
  return (
    <p
      role={error ? "alert" : "status"}
      className={`m-auto p-4 text-center ${error ? "text-hp" : "animate-pulse text-ink-3"}`}
    >
      {error?.message ?? children}
    </p>
  );
}
