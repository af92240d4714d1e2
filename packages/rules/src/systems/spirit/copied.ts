import type { Prose } from "@dweomer/events";
import { type Item, SELF } from "@dweomer/events";
import type { Due, Tally } from "../../engine/system/deeds";
import { scrollsOf } from "./items";
import type { ActingAdept, Adept } from "./memory";

function hasCopied({ memory }: Adept, { id }: Item): boolean {
  return memory.copied?.includes(id) ?? false;
}

/** SR5: he wrote it, or has copied it before. */
export function copiesSafely(adept: Adept, scroll: Item): boolean {
  return scroll.author === SELF || hasCopied(adept, scroll);
}

export function markCopied(adept: ActingAdept, id: string, copied: boolean, told?: Prose): void {
  const others = adept.memory.copied?.filter((each) => each !== id) ?? [];
  adept.note({ type: "copied", scrolls: copied ? [...others, id] : others }, { told });
}

/** Forgets that a scroll was copied once it is gone, so that another with the same id is checked afresh. */
export function lostCopiedDue(adept: ActingAdept): Due | undefined {
  const lost = adept.memory.copied?.find((id) => !adept.items.some((item) => item.id === id));
  return lost === undefined ? undefined : { at: adept.clock, happen: () => markCopied(adept, lost, false) };
}

/** C14 */
export function copiedTallies(adept: ActingAdept): Tally[] {
  return scrollsOf(adept)
    .filter(({ author }) => author !== SELF)
    .map((scroll) => ({
      key: `copied:${scroll.id}`,
      label: `${scroll.name} has been copied before (1 for yes)`,
      value: Number(hasCopied(adept, scroll)),
      max: 1,
      set: (copied) =>
        markCopied(adept, scroll.id, copied > 0, [
          copied ? "has copied " : "has never copied ",
          { spell: scroll.name },
        ]),
    }));
}
