import type { Forecast } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { THE_DM } from "@dweomer/rules/audience/secrets/seen-moment";
import type { Table } from "@dweomer/rules/engine/scene/table";
import { OutOfWork, withinWork } from "@dweomer/rules/engine/scene/work";
import { type CastingCommand, everyCasting } from "@dweomer/rules/history/forecast/every-casting";
import { forecast } from "@dweomer/rules/history/forecast/forecast";

/** The odds are worked out between keystrokes, so each casting gets far less work than a server would give it. */
const WORK_PER_CASTING = 150_000;

function ifQuick<Result>(work: () => Result): Result | undefined {
  try {
    return withinWork(WORK_PER_CASTING, work);
  } catch (error) {
    if (error instanceof OutOfWork) return undefined;
    throw error;
  }
}

export function oddsOf(table: Table, command: CastingCommand): Forecast | undefined {
  const odds = ifQuick(() => forecast(table, THE_DM, command));
  return isRefused(odds) ? undefined : odds;
}

/** The chance of each case that a casting may follow. `followed` is where the system notes them as it plays. */
export function caseChances(
  table: Table,
  command: CastingCommand,
  followed: Set<string>,
): Map<string, number> | undefined {
  followed.clear();
  function take(): string[] {
    const cases = [...followed];
    followed.clear();
    return cases;
  }
  const branches = ifQuick(() => everyCasting(table, THE_DM, command, take));
  if (!branches || isRefused(branches)) return undefined;
  const chances = new Map<string, number>();
  for (const { chance, result } of branches) {
    if (isRefused(result)) return undefined;
    for (const path of result) chances.set(path, chance + (chances.get(path) ?? 0));
  }
  return chances;
}
