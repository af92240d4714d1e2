import { LIMITS } from "@dweomer/events/limits";

/** The characters whose spells are on screen. Several parts of the page may want the same one. */
export interface Watched {
  list(): string[];
  /** Returns what gives them up again. */
  add(characters: string[]): () => void;
}

/** `tell` is called once for all the changes of one render, and only if the list is then different. */
export function createWatched(tell: (characters: string[]) => void): Watched {
  const wanted = new Set<string[]>();
  let told = "[]";

  // Past the limit, whatever was opened last comes first.
  const list = (): string[] => [...new Set([...wanted].reverse().flat())].slice(0, LIMITS.watchedBooks).sort();

  function tellIfChanged(): void {
    const characters = list();
    if (JSON.stringify(characters) !== told) tell(characters);
    told = JSON.stringify(characters);
  }

  return {
    list,
    add(characters) {
      const own = [...characters];
      wanted.add(own);
      queueMicrotask(tellIfChanged);
      return () => {
        wanted.delete(own);
        queueMicrotask(tellIfChanged);
      };
    },
  };
}
