import { type Path, pathKey } from "../draft/paths";

const CONTROLS = "input, textarea, select, button";

/** Marks what is drawn for a path, so that the focus can be sent there. */
export function drawnAt(path: Path): { "data-path": string } {
  return { "data-path": pathKey(path) };
}

export function pathOf(element: Element): Path | undefined {
  return element
    .closest("[data-path]")
    ?.getAttribute("data-path")
    ?.split(".")
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

/** Sends the focus to the first blank at that path, or else to the nearest that is still there. */
export function focusAt(path: Path): void {
  const key = pathKey(path);
  const drawn = [...document.querySelectorAll(`[data-path="${key}"], [data-path^="${key}."]`)];
  const controls = drawn.flatMap((each) => (each.matches(CONTROLS) ? [each] : [...each.querySelectorAll(CONTROLS)]));
  const control = controls.find((each) => each.matches("input, textarea")) ?? controls[0];
  if (control instanceof HTMLElement) control.focus();
  else if (path.length > 1) focusAt(path.slice(0, -1));
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
}
