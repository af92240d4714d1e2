import { type RefCallback, useCallback } from "react";

/**
 * A step takes its own button away, as its row closes. This ref hands the keyboard's place on to the `data-next-step`
 * inside it, so that Enter alone walks through a round.
 */
export function useKeptFocus(): RefCallback<HTMLElement> {
  return useCallback((within: HTMLElement) => {
    let focused: Element | null = null;
    const remember = ({ target }: FocusEvent): void => {
      focused = target instanceof Element ? target.closest("[data-next-step]") : null;
    };
    const observer = new MutationObserver(() => {
      const lost = focused && !focused.isConnected && document.activeElement === document.body;
      const left = focused === document.activeElement && !focused?.matches("[data-next-step]");
      if (lost || left) within.querySelector<HTMLElement>("[data-next-step]")?.focus();
    });
    within.addEventListener("focusin", remember);
    observer.observe(within, { childList: true, subtree: true });
    return () => {
      within.removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, []);
}
