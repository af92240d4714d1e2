import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

/** Below the last of these, a card could not be read from across a room. */
const ZOOMS = [1, 0.9, 0.8, 0.7, 0.62];
const PAGE_MS = 8_000;

function overflows(frame: HTMLElement): boolean {
  return frame.scrollHeight > frame.clientHeight + 1;
}

function turnPage(frame: HTMLElement): void {
  const atEnd = frame.scrollTop + frame.clientHeight >= frame.scrollHeight - 1;
  frame.scrollTo({ top: atEnd ? 0 : frame.scrollTop + 0.8 * frame.clientHeight });
}

/** Nobody scrolls a television. It shrinks its children until they fit, and past that turns the pages by itself. */
export function Fitted({ children }: { children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return;
    function fit(): void {
      if (!outer || !inner) return;
      const { scrollTop } = outer;
      for (const zoom of ZOOMS) {
        inner.style.zoom = String(zoom);
        if (!overflows(outer)) break;
      }
      outer.scrollTo({ top: scrollTop, behavior: "instant" });
    }
    // Resizing inside the observer's own callback would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(outer);
    observer.observe(inner);
    fit();
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const timer = setInterval(() => frame.current && turnPage(frame.current), PAGE_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <div ref={frame} className="min-h-0 flex-1 overflow-y-auto [scrollbar-width:none] motion-safe:scroll-smooth">
      <div ref={content} className="flex flex-col">
        {children}
      </div>
    </div>
  );
}
