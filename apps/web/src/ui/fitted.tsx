import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

const ZOOMS = [1.5, 1.3, 1.2, 1.1, 1, 0.9, 0.8, 0.7];
const PAGE_MS = 8_000;

/** The least that a rem may shrink to, in pixels. Details are given up before the text grows hard to read. */
const LEAST_REM = { whole: 16, brief: 14 };

/** The ways to draw the children, best first. */
function sizes(): { zoom: number; brief: boolean }[] {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const downTo = (least: number): number[] => ZOOMS.filter((zoom) => zoom * rem >= least);
  return [
    ...downTo(LEAST_REM.whole).map((zoom) => ({ zoom, brief: false })),
    ...downTo(LEAST_REM.brief).map((zoom) => ({ zoom, brief: true })),
  ];
}

/** Tries the sizes from the one at `first`, and gives the place of the one that it stops at. */
function fit(frame: HTMLElement, content: HTMLElement, first: number): number {
  const all = sizes();
  const fitting = all.findIndex(({ zoom, brief }, place) => {
    if (place < first) return false;
    content.style.zoom = String(zoom);
    content.toggleAttribute("data-brief", brief);
    return frame.scrollHeight <= frame.clientHeight + 1 && frame.scrollWidth <= frame.clientWidth + 1;
  });
  return fitting < 0 ? all.length - 1 : fitting;
}

function turnPage(frame: HTMLElement): void {
  const atEnd = frame.scrollTop + frame.clientHeight >= frame.scrollHeight - 1;
  frame.scrollTo({ top: atEnd ? 0 : frame.scrollTop + 0.8 * frame.clientHeight });
}

/**
 * Nobody scrolls a television. It draws its children as large as fits, then without what they mark
 * `in-data-brief:hidden`, and past that turns the pages by itself. They grow again only when `crowd` or the screen
 * changes, so the picture does not pump with every spell.
 */
export function Fitted({ crowd, children }: { crowd: string; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return;
    let size = 0;
    const observer = new ResizeObserver((changes) => {
      const resized = changes.some(({ target }) => target === outer);
      // Resizing inside the observer's own callback would be reported as a loop.
      requestAnimationFrame(() => {
        size = fit(outer, inner, resized ? 0 : size);
      });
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
      <div ref={content} data-fitted className="flex flex-col">
        {children}
      </div>
    </div>
  );
}
