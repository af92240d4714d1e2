import { type Command, isRefused, LIMITS, type Line, type Preview, type Refused, type Viewer } from "@dweomer/events";
import { lineOf, previewAmendment, previewCommand, previewUndo } from "@dweomer/rules";
import { runRules } from "../log/faults";
import { fold, type Head, type Log, logOf, tableAt } from "../log/log";
import { amendmentOf, checkedAgainstLog, restoredBy, undoingOf } from "../log/past";

const LINES_SHOWN = 100;

export async function preview(head: Head, sender: Viewer, command: Command): Promise<Preview | Refused> {
  const { log, table } = head;
  const previewed = await outcomeOf(head, sender, command);
  const to = isRefused(previewed) || command.type === "amend" ? undefined : previewed.line?.rewoundTo;
  if (to === undefined) return previewed;
  const next = logOf(log.ports, log.id, [...log.rewinds, { seq: table.seq + 1, to }]);
  return {
    ...previewed,
    struck: await linesApart(head, table.seq, next, sender),
    restored: await linesApart(
      { log: { ...next, hindsight: { stands: next.stands, now: table } }, table },
      to,
      log,
      sender,
    ),
  };
}

async function outcomeOf(head: Head, sender: Viewer, command: Command): Promise<Preview | Refused> {
  const { log, table } = head;
  const run = (work: () => Preview | Refused): Preview | Refused => runRules(work, LIMITS.workPerRequest);
  if (command.type === "amend") {
    const amendment = await amendmentOf(head, sender, command);
    return isRefused(amendment) ? amendment : run(() => previewAmendment(table, amendment));
  }
  if (command.type === "undo") {
    const undoing = await undoingOf(head, sender, command);
    return isRefused(undoing) ? undoing : run(() => previewUndo(table, sender, undoing));
  }
  const checked = await checkedAgainstLog(head, sender, command);
  if (isRefused(checked)) return checked;
  const restored = await restoredBy(head, checked);
  return run(() => previewCommand(table, sender, checked, log.ports.now(), restored));
}

function isListed(line: Line): boolean {
  return line.kind === "play" ? !line.dropped : line.kind === "rewind" && line.rewind === "correction";
}

/** Walks back from `from` through the history that stands at `head`, until it meets the one that stands in `other`. */
async function linesApart(head: Head, from: number, other: Log, viewer: Viewer): Promise<Preview["struck"]> {
  const targets = new Map(head.log.rewinds.map(({ seq, to }) => [seq, to]));
  const found: Line[] = [];
  let page: Line[] = [];
  for (let seq = from; !other.stands(seq) && found.length <= LINES_SHOWN; seq = targets.get(seq) ?? seq - 1) {
    if (!page.some((line) => line.seq === seq)) {
      const after = Math.max(0, seq - LINES_SHOWN);
      page = [];
      for await (const moment of fold(head.log, await tableAt(head.log, after), seq)) page.push(lineOf(moment, viewer));
    }
    found.push(...page.filter((line) => line.seq === seq && isListed(line)));
  }
  return { lines: found.slice(0, LINES_SHOWN).reverse(), more: found.length > LINES_SHOWN };
}
