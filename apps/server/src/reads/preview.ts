import { type Command, isRefused, type Line, type Preview, type Refused, type Viewer } from "@dweomer/events";
import { previewAmendment, previewCommand } from "@dweomer/rules";
import { runRules } from "../log/faults";
import { extend, type Head, type Log } from "../log/log";
import { amendmentOf, checkedAgainstLog } from "../log/past";
import { momentsFor } from "../table/proposals";
import { entryPage } from "./history";

const LINES_SHOWN = 100;

export async function preview(head: Head, sender: Viewer, command: Command): Promise<Preview | Refused> {
  if (command.type === "rewind" || command.type === "undo") return previewRewind(head, sender, command);
  const { withTimeLimit, now } = head.log.ports;
  if (command.type === "amend") {
    const amendment = await amendmentOf(head, sender, command);
    return isRefused(amendment)
      ? amendment
      : runRules(() => withTimeLimit(() => previewAmendment(head.table, amendment)));
  }
  const checked = await checkedAgainstLog(head, sender, command);
  return isRefused(checked)
    ? checked
    : runRules(() => withTimeLimit(() => previewCommand(head.table, sender, checked, now())));
}

async function previewRewind(head: Head, sender: Viewer, command: Command): Promise<Preview | Refused> {
  const moments = await momentsFor(head, sender, command);
  if (isRefused(moments)) return moments;
  const next = extend(head, moments);
  const previewed = runRules(() => previewCommand(head.table, sender, command, head.log.ports.now(), next.table.game));
  if (isRefused(previewed)) return previewed;
  return {
    ...previewed,
    struck: await linesApart(head, head.table.seq, next.log, sender),
    restored: await linesApart(next, next.log.rewinds.at(-1)?.to ?? 0, head.log, sender),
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
    found.push(...page.filter((line) => line.seq === seq && line.kind === "play" && !line.dropped));
  }
  return { lines: found.slice(0, LINES_SHOWN).reverse(), more: found.length > LINES_SHOWN };
}
