import type { Book } from "@dweomer/events";
import { useEffect } from "react";
import { useChannels, useTable } from "./context";

/** Keeps these characters' books in the view for as long as the component is on the page. */
export function useWatch(characters: string[]): void {
  const { watch } = useChannels().connection;
  const key = JSON.stringify(characters);
  useEffect(() => watch(JSON.parse(key)), [watch, key]);
}

/** A character's spells at today's prices. It is undefined until the server has sent them. */
export function useBook(character: string | undefined): Book | undefined {
  useWatch(character === undefined ? [] : [character]);
  return useTable().view.books?.[character ?? ""];
}
