import type { DOMAttributes, KeyboardEvent, MouseEvent } from "react";

const DOUBLE_TAP_MS = 450;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A tap changes what lies under the thumb: Focus becomes Release, a sheet opens, a list comes back. So the spot that
 * was tapped is covered for as long as a double tap lasts, while the rest of the screen stays quick.
 */
function coverTap({ target, detail, clientX, clientY }: MouseEvent): void {
  const byKeyboard = detail === 0;
  if (byKeyboard || !(target instanceof Element && target.closest("button"))) return;
  const cover = document.createElement("div");
  cover.className = "pointer-events-auto fixed z-[1000] size-14 -translate-1/2 cursor-pointer touch-manipulation";
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  // A dialog would take these for a press outside it, and close.
  for (const type of ["pointerdown", "mousedown", "click"]) cover.addEventListener(type, swallow);
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Spread on an element, it makes every button inside act once for a double tap or a held key. */
export const singleTaps: DOMAttributes<HTMLElement> = { onClickCapture: coverTap, onKeyDownCapture: ignoreHeldEnter };
