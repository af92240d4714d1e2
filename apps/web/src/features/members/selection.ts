import { createStore, useStore } from "../../ui/store";

/** The fighters whom the DM has picked out, for a blow or as a spell's targets. */
const selection = createStore<string[]>([]);

export const select = selection.set;

export function useSelected(): string[] {
  return useStore(selection);
}

/** Selects them all or, if they all are selected, none of them. */
export function toggleSelected(ids: string[]): void {
  const selected = selection.get();
  const others = selected.filter((id) => !ids.includes(id));
  select(ids.every((id) => selected.includes(id)) ? others : [...others, ...ids]);
}
