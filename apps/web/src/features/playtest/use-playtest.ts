import { isRefused } from "@dweomer/events/refusal";
import { useEffect, useState } from "react";
import { type Api, UNREACHABLE } from "../../client/api";
import { useTable, useTableApi } from "../../client/context";
import { progressLines } from "./progress-lines";

/** A question that changes with each keystroke is asked once the typing pauses. */
const PAUSE_MS = 200;

interface Answer<Result> {
  /** The question that this answers. */
  asked?: string;
  result?: Result;
  done: number;
  error?: string;
}

export interface Playtest<Result> extends Omit<Answer<Result>, "asked"> {
  running: boolean;
  /** `result` answers an earlier question, and stays on screen until this one has a rough answer. */
  outdated: boolean;
}

async function follow<Result>(
  api: Api,
  path: string,
  asked: string,
  signal: AbortSignal,
  hear: (answer: Answer<Result>) => void,
): Promise<void> {
  const { body } = await api.lines(path, asked, signal);
  for await (const line of progressLines<Result>(body ?? new ReadableStream())) {
    if (isRefused(line)) return hear({ asked, done: 0, error: line.refusal.message });
    hear({ asked, ...line });
    if (line.done === 1) return;
  }
  throw new Error("The answer broke off.");
}

/**
 * Plays a question on the server. Asking another, leaving the screen or passing `stopped` hangs up, which ends the work.
 * A result that `isWhole` gives way only to another, so that a chart does not shrink and grow again with each edit.
 */
export function usePlaytest<Result>(
  path: "balance" | "what-if",
  question: object | undefined,
  stopped: boolean,
  isWhole: (result: Result) => boolean = () => true,
): Playtest<Result> {
  const api = useTableApi();
  const { connected, view } = useTable();
  const asked = question && JSON.stringify(question);
  const rules = JSON.stringify([view.options, view.systems]);
  const [answer, setAnswer] = useState<Answer<Result>>({ done: 0 });
  const isCurrent = answer.asked === asked;
  // An answer that was cut off is asked for again once the table is back.
  const isBack = connected && answer.error === UNREACHABLE.refusal.message;
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!isBack) return;
    const timer = setTimeout(() => setTries(tries + 1), 10 * PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isBack, tries]);

  useEffect(() => {
    if (!asked || stopped) return;
    const hangUp = new AbortController();
    const { signal } = hangUp;
    function hear(heard: Answer<Result>): void {
      const isPartial = heard.result && !isWhole(heard.result);
      if (!signal.aborted) setAnswer((old) => (isPartial && old.result && isWhole(old.result) ? old : heard));
    }
    const fail = (): void => hear({ asked, done: 0, error: UNREACHABLE.refusal.message });
    const timer = setTimeout(() => follow(api, path, asked, signal, hear).catch(fail), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      hangUp.abort();
    };
  }, [api, path, asked, stopped, rules, tries]);

  const { done, error } = isCurrent ? answer : { done: 0, error: undefined };
  const running = Boolean(asked) && !stopped && !error && done < 1;
  return { result: asked ? answer.result : undefined, done, error, running, outdated: !isCurrent };
}

/** Whether the reader has stopped the playtest. The stop holds for one question, so the next edit starts it again. */
export function useStopped(question: unknown): [stopped: boolean, setStopped: (stopped: boolean) => void] {
  const asked = JSON.stringify(question);
  const [stoppedAt, setStoppedAt] = useState<string>();
  return [stoppedAt === asked, (stopped) => setStoppedAt(stopped ? asked : undefined)];
}
