import type { SystemFile } from "@dweomer/events";
import type { Problem } from "@dweomer/rules/systems/written/check";
import { createContext, use } from "react";
import type { Words } from "../../formulas/names";
import type { Trial } from "../../try-it/use-trial";
import type { Path } from "../draft/paths";

/** What every sentence on the page works with. */
export interface Editing {
  file: SystemFile;
  /** The file that casters may be using. */
  base?: SystemFile;
  problems: Problem[];
  /** The table's spell lists. */
  lists: string[];
  wordsAt(path: Path): Words;
  /** `typedAt` is the blank that is being typed in, so that its keystrokes are undone together. */
  change(file: SystemFile, typedAt?: Path): void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

/** Apart from the rest, so that the blanks are not drawn again when the sample caster answers. */
export const TrialContext = createContext<Trial | undefined>(undefined);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error("This component belongs inside the editor.");
  return editing;
}
