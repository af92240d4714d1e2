/** A ref that scrolls its element into sight, as little as it can, when it is attached. */
export function intoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
