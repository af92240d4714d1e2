import type { Draft, Presence, View, Viewer } from "@dweomer/events";
import { refuse } from "@dweomer/events/refusal";
import { type Context, createContext, use, useRef, useState } from "react";
import type { Api } from "./api";
import type { Channels } from "./channels";
import type { Answer } from "./connection";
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

/** `send` resolves once the view shows the result. It shows any refusal itself, and ignores a call while `pending`. */
export function useSend(): { send(draft: Draft): Promise<Answer>; pending: boolean } {
  const channels = useChannels();
  const [pending, setPending] = useState(false);
  // Two taps can both land before the next render.
  const waiting = useRef(false);

  async function send(draft: Draft): Promise<Answer> {
    if (waiting.current) return refuse("too-fast", "The last command is still on its way.");
    return channels.send(draft, (now) => {
      waiting.current = now;
      setPending(now);
    });
  }
  return { send, pending };
}

/** Gives what opens the replay at an entry. */
export function useReplay(): (at: number) => void {
  return (at) => goTo({ at });
}
