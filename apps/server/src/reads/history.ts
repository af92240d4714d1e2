import {
  type Audience,
  diff,
  type EntryPage,
  endsBatch,
  type HistoryPage,
  type Line,
  type Patch,
  type Recap,
  type Refused,
  refuse,
  type Update,
  type View,
  type Viewer,
} from "@dweomer/events";
import { audienceOf, cappedTable, lineOf, type Moment, recapOf, sessionsOf, viewOf, viewsOf } from "@dweomer/rules";
import { entryAt, fold, type Head, tableAt } from "../log/log";
import { insideBatch } from "../log/past";
import { changeOf, goesBack } from "../table/updates";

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
  return (await insideBatch(head, seq)) ?? viewOf(await tableAt(head.log, seq), audienceOf(viewer), head.log.hindsight);
}

export async function entryPage({ log, table }: Head, viewer: Viewer, { after, limit }: Page): Promise<EntryPage> {
  const entries: Line[] = [];
  if (after >= table.seq) return { entries };
  for await (const moment of fold(log, await tableAt(log, after), Math.min(after + limit, table.seq))) {
    entries.push(lineOf(moment, viewer));
  }
  return { entries };
}

/** A patch for each entry of an amendment, for a replay to step through. The notice and each secret line get an empty one. */
function stepsOf(moments: Moment[], lines: Line[], from: View, audience: Audience): Patch[] {
  let shown = from;
  return moments.map((moment, index) => {
    const before = shown;
    if (lines[index]?.kind === "play") shown = viewsOf(cappedTable(moment), audience, moment.hindsight).view;
    return diff(before, shown) ?? {};
  });
}

export async function historyPage(head: Head, viewer: Viewer, { after, limit }: Page): Promise<HistoryPage | Refused> {
  const { log, table } = head;
  if (after > table.seq) return beyond(head);
  const audience = audienceOf(viewer);
  const until = Math.min(after + limit, table.seq);
  const opening = after < until ? (await entryAt(log, after + 1)).batch : undefined;
  const closing = after < until ? (await entryAt(log, until)).batch : undefined;
  const start = await tableAt(log, opening ? opening.first - 1 : after);
  const view = viewsOf(start, audience, log.hindsight).view;
  const updates: Update[] = [];
  const batch: Moment[] = [];
  let shown = view;
  for await (const moment of fold(log, start, closing?.last ?? until)) {
    batch.push(moment);
    if (!endsBatch(moment.entry)) continue;
    const moments = batch.splice(0);
    const next = viewsOf(moment.after, audience, log.hindsight).view;
    const lines = moments.map((each) => lineOf(each, viewer));
    updates.push({
      ...changeOf(moments, audience, shown, next),
      lines,
      steps: moments.length > 1 && goesBack(moments, audience) ? stepsOf(moments, lines, shown, audience) : undefined,
    });
    shown = next;
  }
  return { view, updates };
}

export async function sessionRecap({ log, table }: Head, viewer: Viewer, number: number): Promise<Recap | Refused> {
  const session = sessionsOf(table.room)[number - 1];
  if (!session) return refuse("not-found", `This table has no session ${number}.`);
  const start = await tableAt(log, session.first - 1);
  return { table: table.room.name, ...(await recapOf(session, start, fold(log, start, session.through), viewer)) };
}
