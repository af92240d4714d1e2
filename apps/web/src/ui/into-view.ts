/** A ref that scrolls its element into sight, as little as it can, when it is attached. */
export function intoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** The same, and again whenever the element grows. */
export function keptInView(element: HTMLElement | null): () => void {
  const observer = new ResizeObserver(() => intoView(element));
  if (element) observer.observe(element);
  return () => observer.disconnect();
}
