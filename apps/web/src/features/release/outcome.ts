import type { CharacterChange, Draft, Preview } from "@dweomer/events";
import { listed } from "@dweomer/events/words";
import { isStopped } from "@dweomer/rules/engine/state/stopped";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { orThrow } from "../../client/api";
import { useTableApi } from "../../client/context";
import { FOLLOWS_PLAY } from "../../client/query-client";

/** What the rules say that a command would do to one character. */
export interface Outcome {
  name: string;
  /** Hit points lost, or gained if it is negative. */
  loss: number;
  left: number;
  fate?: "dies" | "falls" | "comes round";
  losesSpell?: string;
  stopped: boolean;
}

export function outcomeOf({ before, after }: CharacterChange): Outcome | undefined {
  if (!before || !after || !("hp" in before) || !("hp" in after)) return undefined;
  const changed = before.activity !== after.activity;
  const wasOut = before.activity === "unconscious" ? "comes round" : undefined;
  const fate = after.activity === "dead" ? "dies" : after.activity === "unconscious" ? "falls" : wasOut;
  return {
    name: after.name,
    loss: before.hp.now - after.hp.now,
    left: after.hp.now,
    fate: changed ? fate : undefined,
    losesSpell: after.casting ? undefined : before.casting?.spell,
    stopped: isStopped(after),
  };
}

/** "Gnoll 4 and Flind will die. Vashtor loses Stinking Cloud." */
export function warningOf(outcomes: Outcome[]): string {
  const who = (fate: Outcome["fate"], verb: string): string[] => {
    const names = outcomes.filter((each) => each.fate === fate).map(({ name }) => name);
    return names.length > 0 ? [`${listed(names)} will ${verb}.`] : [];
  };
  const lost = outcomes.flatMap(({ name, losesSpell }) => (losesSpell ? `${name} loses ${losesSpell}.` : []));
  return [...who("dies", "die"), ...who("falls", "fall"), ...lost].join(" ");
}

export interface Foresight {
  /** By id. Absent until the server has answered. */
  outcomes?: Record<string, Outcome | undefined>;
  /** They are those of an earlier choice. */
  busy: boolean;
  error: Error | null;
}

/** Previews a command, and again whenever it or the game changes. */
export function useOutcomes(draft: Draft | undefined): Foresight {
  const api = useTableApi();
  const { data, isFetching, error } = useQuery({
    queryKey: ["outcomes", draft],
    queryFn: () => orThrow(api.post<Preview>("preview", draft)),
    meta: FOLLOWS_PLAY,
    placeholderData: keepPreviousData,
    enabled: draft !== undefined,
    gcTime: 0,
  });
  const changes = draft && !error ? data?.characters : undefined;
  const outcomes = changes && Object.entries(changes).map(([id, change]) => [id, outcomeOf(change)] as const);
  return { outcomes: outcomes && Object.fromEntries(outcomes), busy: isFetching, error };
}
