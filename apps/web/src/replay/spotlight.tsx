import { type ReactNode, useLayoutEffect, useRef } from "react";

/** Lights the card with that name, and brings it into sight: a phone shows only one or two at a time. */
export function Spotlight({ on, children }: { on: string | undefined; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cards = [...(frame.current?.querySelectorAll("article") ?? [])];
    const card = cards.find((each) => each.querySelector("h2")?.textContent === on);
    if (!card?.parentElement) return;
    card.setAttribute("aria-current", "true");
    // It answers at once, and again whenever the cards grow and push this one away.
    const observer = new ResizeObserver(() => card.scrollIntoView({ block: "nearest" }));
    observer.observe(card.parentElement);
    return () => {
      observer.disconnect();
      card.removeAttribute("aria-current");
    };
  }, [on]);
  return (
    <div
      ref={frame}
      className="contents **:[article]:scroll-m-3 **:[article]:aria-[current]:border-lamp **:[article]:aria-[current]:bg-lit"
    >
      {children}
    </div>
  );
}
