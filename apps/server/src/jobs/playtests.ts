import type { Balance, BalanceQuestion, Progress, Refused, Viewer, WhatIf, WhatIfQuestion } from "@dweomer/events";
import { isRefused } from "@dweomer/events";
import {
  type BalanceTally,
  balanceOf,
  playDays,
  replaySession,
  type Script,
  scriptOf,
  type Tally,
  type WhatIfTally,
  whatIfOf,
} from "@dweomer/rules";
import { runRules } from "../log/faults";
import { fold, type Head, tableAt } from "../log/log";

// A playtest is many short jobs, each of which takes the tally so far. Between two of them, other jobs get their turn.

export const PLAYTEST_JOBS = {
  playDays: ({ table }: Head, viewer: Viewer, question: BalanceQuestion, soFar?: BalanceTally) =>
    runRules(() => playDays(table, viewer, question, soFar)),

  readScript: ({ log, table }: Head, viewer: Viewer, question: WhatIfQuestion) =>
    scriptOf(table, viewer, question, async function* ({ first, through }) {
      yield* fold(log, await tableAt(log, first - 1), through);
    }),

  replaySession: ({ table }: Head, viewer: Viewer, question: WhatIfQuestion, script: Script, soFar?: WhatIfTally) =>
    runRules(() => replaySession(table, viewer, question, script, soFar)),
};

type Jobs = typeof PLAYTEST_JOBS;
type InputOf<Job> = Job extends (head: Head, viewer: Viewer, ...input: infer Input) => unknown ? Input : never;

/** Runs one of those jobs in its table's turn. It is refused once whoever asked has gone. */
export type TakeTurn = <Name extends keyof Jobs>(
  name: Name,
  ...input: InputOf<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>> | Refused>;

/** Gives the figures so far after each slice, and ends with the whole result or a refusal. */
export type Playtest<Question, Result> = (
  takeTurn: TakeTurn,
  question: Question,
) => AsyncGenerator<Progress<Result> | Refused>;

async function* slices<Counted extends Tally, Result>(
  play: (soFar?: Counted) => Promise<Counted | Refused>,
  resultOf: (tally: Counted) => Result,
): AsyncGenerator<Progress<Result> | Refused> {
  let tally = await play();
  while (!isRefused(tally)) {
    yield { done: tally.done / tally.total, result: resultOf(tally) };
    if (tally.done === tally.total) return;
    tally = await play(tally);
  }
  yield tally;
}

export const balance: Playtest<BalanceQuestion, Balance> = (takeTurn, question) =>
  slices<BalanceTally, Balance>(
    (soFar) => takeTurn("playDays", question, soFar),
    (tally) => balanceOf(question, tally),
  );

export const whatIf: Playtest<WhatIfQuestion, WhatIf> = async function* (takeTurn, question) {
  const script = await takeTurn("readScript", question);
  if (isRefused(script)) return yield script;
  yield* slices<WhatIfTally, WhatIf>(
    (soFar) => takeTurn("replaySession", question, script, soFar),
    (tally) => whatIfOf(question, script, tally),
  );
};
