import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

/** Below the last of these, a card could not be read from across a room. */
const ZOOMS = [1.5, 1.3, 1.15, 1, 0.9, 0.8, 0.7, 0.62];
const PAGE_MS = 8_000;

function overflows(frame: HTMLElement): boolean {
  return frame.scrollHeight > frame.clientHeight + 1;
}

function fit(frame: HTMLElement, content: HTMLElement, largest: number): void {
  for (const zoom of ZOOMS.filter((each) => each <= (largest || Infinity))) {
    content.style.zoom = String(zoom);
    if (!overflows(frame)) return;
  }
}

function turnPage(frame: HTMLElement): void {
  const atEnd = frame.scrollTop + frame.clientHeight >= frame.scrollHeight - 1;
  frame.scrollTo({ top: atEnd ? 0 : frame.scrollTop + 0.8 * frame.clientHeight });
}

/**
 * Nobody scrolls a television. It draws its children as large as fits, and past that turns the pages by itself. They
 * grow again only when `crowd` or the screen changes, so the picture does not pump with every spell.
 */
export function Fitted({ crowd, children }: { crowd: number; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return;
    const observer = new ResizeObserver((changes) => {
      const largest = changes.some(({ target }) => target === outer) ? Infinity : Number(inner.style.zoom);
      // Resizing inside the observer's own callback would be reported as a loop.
      requestAnimationFrame(() => fit(outer, inner, largest));
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, [crowd]);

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
