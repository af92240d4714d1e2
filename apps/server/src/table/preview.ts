import { type Command, isRefused, type Line, type Preview, type Refused, rewindOf, type Viewer } from "@dweomer/events";
import { rehearse, viewOf } from "@dweomer/rules";
import { reckon } from "./faults";
import { entryPage } from "./history";
import { extend, type Head, type Log } from "./log";
import { nextEntry } from "./proposals";
import { audienceOf, senderOf } from "./updates";

const LINES_SHOWN = 100;

export async function preview(head: Head, sender: Viewer, command: Command): Promise<Preview | Refused> {
  const basedOn = head.table.seq;
  const decision = reckon(() => rehearse(head.table, sender, command));
  if (!decision) return { basedOn, characters: {}, unrolled: [] };
  if (isRefused(decision)) return decision;
  const entry = nextEntry(head, senderOf(sender), decision, command);
  const next = await extend(head, entry);
  const view = viewOf(next.table, audienceOf(sender));
  const rewind = rewindOf(entry);
  if (!rewind) return { basedOn, view, characters: {}, unrolled: [] };
  return {
    basedOn,
    view,
    characters: {},
    unrolled: [],
    struck: await linesApart(head, basedOn, next.log, sender),
    restored: await linesApart(next, rewind.to, head.log, sender),
  };
}

/** Walks back from `from` through the history that stands at `head`, until it meets the one that stands in `other`. */
async function linesApart(head: Head, from: number, other: Log, viewer: Viewer): Promise<Preview["struck"]> {
  const targets = new Map(head.log.rewinds.map(({ seq, to }) => [seq, to]));
  const found: Line[] = [];
  let page: Line[] = [];
  for (let seq = from; !other.stands(seq) && found.length <= LINES_SHOWN; seq = targets.get(seq) ?? seq - 1) {
    if (!page.some((line) => line.seq === seq)) {
      const after = Math.max(0, seq - LINES_SHOWN);
      page = (await entryPage(head, viewer, { after, limit: seq - after })).entries;
    }
    found.push(...page.filter((line) => line.seq === seq && line.kind === "play"));
  }
  return { lines: found.slice(0, LINES_SHOWN).reverse(), more: found.length > LINES_SHOWN };
}
