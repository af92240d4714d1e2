import type { Draft, View } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { CLASSES } from "@dweomer/events/terms";
import { livingParty, type Member } from "../dm/members";
import { useChannels, useSend } from "../table/context";
import { createStore } from "../ui/store";

/** The game clock at which the last camp ended. The morning's offer stands until the clock moves. */
export const morningAt = createStore<number | undefined>(undefined);

export function yetToPrepare(view: View): Member[] {
  return livingParty(view).filter(({ routine }) => routine);
}

/** The steps of a night. Each resolves to whether it went through. */
export function useNight(): { pending: boolean; pass(draft: Draft): Promise<boolean>; prepare(): Promise<boolean> } {
  const { state } = useChannels().connection;
  const { send, pending } = useSend();

  async function pass(draft: Draft): Promise<boolean> {
    if (isRefused(await send(draft))) return false;
    if (draft.type === "camp" || draft.type === "resume-camp") morningAt.set(state.get().view?.clock);
    return true;
  }

  /** A character readies one class at a sitting. The clock waits for these sittings alone, and not for a work of days. */
  async function prepare(sittings: number = CLASSES.length): Promise<boolean> {
    const before = state.get().view;
    const characters = before ? yetToPrepare(before).map(({ id }) => id) : [];
    if (characters.length === 0 || sittings === 0) return true;
    if (!(await pass({ type: "get-ready", characters }))) return false;
    const { view } = state.get();
    if (!view) return false;
    const sitting = livingParty(view).filter(({ id }) => characters.includes(id));
    const seconds = Math.max(0, ...sitting.map(({ study }) => (study ? study.ends - view.clock : 0)));
    return (seconds === 0 || (await pass({ type: "advance", seconds }))) && prepare(sittings - 1);
  }

  return { pending, pass, prepare: () => prepare() };
}
