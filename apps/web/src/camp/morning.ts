import type { Draft, View } from "@dweomer/events";
import { isRefused } from "@dweomer/events/refusal";
import { livingParty, type Member } from "../dm/members";
import { useChannels, useSend } from "../table/context";

export function yetToPrepare(view: View): Member[] {
  return livingParty(view).filter(({ routine }) => routine);
}

/** The steps of a night. Each resolves to whether it went through. */
export function useNight(): { pending: boolean; pass(draft: Draft): Promise<boolean>; prepare(): Promise<boolean> } {
  const { state } = useChannels().connection;
  const { send, pending } = useSend();

  async function pass(draft: Draft): Promise<boolean> {
    return !isRefused(await send(draft));
  }

  /**
   * A character readies one class at a sitting, and a review that can always be taken again is taken once. The clock
   * waits for these sittings alone, and not for someone's work of days.
   */
  async function prepare(done: string[] = []): Promise<boolean> {
    const before = state.get().view;
    const sittingOf = ({ id, routine }: Member): string => JSON.stringify([id, routine]);
    const due = before ? yetToPrepare(before).filter((one) => !done.includes(sittingOf(one))) : [];
    const characters = due.map(({ id }) => id);
    if (characters.length === 0) return true;
    if (!(await pass({ type: "get-ready", characters }))) return false;
    const { view } = state.get();
    if (!view) return false;
    const sitting = livingParty(view).filter(({ id }) => characters.includes(id));
    const seconds = Math.max(0, ...sitting.map(({ study }) => (study ? study.ends - view.clock : 0)));
    return (seconds === 0 || (await pass({ type: "advance", seconds }))) && prepare([...done, ...due.map(sittingOf)]);
  }

  return { pending, pass, prepare: () => prepare() };
}
