import {
  type EntryPage,
  type HistoryPage,
  type Line,
  type Refused,
  refuse,
  type Update,
  type View,
  type Viewer,
} from "@dweomer/events";
import { lineOf, viewOf } from "@dweomer/rules";
import { fold, type Head, tableAt } from "./log";
import { audienceOf, changeOf } from "./updates";

export interface Page {
  after: number;
  limit: number;
}

function beyond({ table }: Head): Refused {
  return refuse("invalid", `This table has no entry after ${table.seq}.`);
}

export async function viewAt(head: Head, viewer: Viewer, seq: number = head.table.seq): Promise<View | Refused> {
  if (seq > head.table.seq) return beyond(head);
  if (seq === head.table.seq) return viewOf(head.table, audienceOf(viewer));
  return viewOf(await tableAt(head.log, seq), audienceOf(viewer), head.log.stands);
}

export async function entryPage({ log, table }: Head, viewer: Viewer, { after, limit }: Page): Promise<EntryPage> {
  const entries: Line[] = [];
  if (after >= table.seq) return { entries };
  for await (const moment of fold(log, await tableAt(log, after), Math.min(after + limit, table.seq))) {
    entries.push(lineOf(moment, viewer));
  }
  return { entries };
}

export async function historyPage(head: Head, viewer: Viewer, { after, limit }: Page): Promise<HistoryPage | Refused> {
  const { log, table } = head;
  if (after > table.seq) return beyond(head);
  const start = await tableAt(log, after);
  const view = viewOf(start, audienceOf(viewer), log.stands);
  const updates: Update[] = [];
  let shown = view;
  for await (const moment of fold(log, start, Math.min(after + limit, table.seq))) {
    const next = viewOf(moment.after, audienceOf(viewer), log.stands);
    updates.push({ ...changeOf([moment], shown, next), lines: [lineOf(moment, viewer)] });
    shown = next;
  }
  return { view, updates };
}
