import type { Draft, Presence, View, Viewer } from "@dweomer/events";
import { type Context, createContext, use, useState, useSyncExternalStore } from "react";
import { dismissToast } from "../ui/toast";
import type { Api } from "./api";
import type { Channels } from "./channels";
import type { Answer } from "./connection";
import { freshId } from "./fresh-id";
import { goTo } from "./place";

export interface Table {
  table: string;
  viewer: Viewer;
  view: View;
  presence: Presence;
  connected: boolean;
  /** False inside a replay, where `view` is a past one and nothing may act. */
  live: boolean;
}

export const TableContext = createContext<Table | undefined>(undefined);
export const ChannelsContext = createContext<Channels | undefined>(undefined);

function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (!value) throw new Error("This component belongs inside a table.");
  return value;
}

export function useTable(): Table {
  return useProvided(TableContext);
}

export function useChannels(): Channels {
  return useProvided(ChannelsContext);
}

export function useTableApi(): Api {
  return useChannels().api;
}

/**
 * `send` resolves once the view shows the result, and shows any refusal itself. `pending` says that the outbox holds
 * this component's last command, or the move in `offered`, whoever made it.
 */
export function useSend(offered?: Draft): { send(draft: Draft): Promise<Answer>; pending: boolean } {
  const channels = useChannels();
  const { outbox } = channels;
  const [lastId, setLastId] = useState("");
  const pending = useSyncExternalStore(outbox.moves.subscribe, () => {
    const own = outbox.find(lastId);
    return Boolean((own && !own.refused) || (offered && outbox.isWaiting(offered)));
  });

  function send(draft: Draft): Promise<Answer> {
    const id = freshId();
    if (!outbox.isWaiting(draft)) setLastId(id);
    dismissToast();
    return channels.send(draft, id);
  }

  return { send, pending };
}

/** Gives what opens the replay at an entry. */
export function useReplay(): (at: number) => void {
  return (at) => goTo({ at });
}
