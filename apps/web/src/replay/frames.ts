import type { HistoryPage, ToldLine, View } from "@dweomer/events";
import { applyPatch } from "@dweomer/events/patch";
import { isTold } from "../log/wording";

export const PAGE_ENTRIES = 200;

/** The table just after one update, with the lines that tell of it. */
export interface Frame {
  view: View;
  lines: ToldLine[];
}

/** The `after` of the page that holds an entry. History starts from entry 1, which opens the table. */
export function pageOf(seq: number): number {
  return 1 + Math.max(0, Math.floor((seq - 2) / PAGE_ENTRIES)) * PAGE_ENTRIES;
}

/** The page's own view comes first, with no lines. Frames share whatever did not change, so a page of them is small. */
export function framesOf(page: HistoryPage): Frame[] {
  let { view } = page;
  const frames: Frame[] = [{ view, lines: [] }];
  for (const update of page.updates) {
    view = update.view ?? applyPatch(view, update.patch);
    frames.push({ view, lines: update.lines.filter(isTold) });
  }
  return frames;
}

/** The nearest moment in that direction with something to tell, or else the first beyond these frames. */
export function stepFrom(at: number, direction: 1 | -1, frames: Frame[]): number {
  const told = frames.filter(({ lines }) => lines.length > 0).map(({ view }) => view.seq);
  if (direction < 0) return told.findLast((seq) => seq < at) ?? frames[0]?.view.seq ?? at;
  return told.find((seq) => seq > at) ?? (frames.at(-1)?.view.seq ?? at) + 1;
}
